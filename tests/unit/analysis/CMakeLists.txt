life_add_tests(analysis)
