life_add_tests(golly)

find_program(LIFE_BGOLLY bgolly PATHS /usr/games)
find_path(LIFE_GOLLY_DATA Rules/LifeHistory.rule PATHS /usr/share/golly /usr/local/share/golly)
target_compile_definitions(golly_tests PRIVATE LIFE_BGOLLY="${LIFE_BGOLLY}" LIFE_GOLLY_DATA="${LIFE_GOLLY_DATA}")
set_tests_properties(golly PROPERTIES SKIP_REGULAR_EXPRESSION "Golly is not installed")
