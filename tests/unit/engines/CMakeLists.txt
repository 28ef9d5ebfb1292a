find_package(hwy REQUIRED)
life_add_tests(engines hwy::hwy)
