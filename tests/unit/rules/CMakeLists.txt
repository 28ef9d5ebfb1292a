life_add_tests(rules)
