life_add_tests(classroom life_app)
