life_add_tests(formats)
