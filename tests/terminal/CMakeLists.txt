life_add_tests(terminal life_app)
