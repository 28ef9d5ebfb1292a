life_add_tests(patterns life_app)
