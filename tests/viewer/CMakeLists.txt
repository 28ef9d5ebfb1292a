life_add_tests(viewer life_app)
