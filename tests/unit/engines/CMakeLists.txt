life_add_tests(engines)
target_include_directories(engines_tests PRIVATE ${PROJECT_SOURCE_DIR}/engine/src)
