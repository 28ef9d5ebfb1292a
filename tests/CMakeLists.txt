find_package(doctest REQUIRED)
find_package(fmt REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(life_test_support OBJECT ${support_sources})
life_unite_by_folder(life_test_support)
target_include_directories(life_test_support PUBLIC .)
target_link_libraries(life_test_support PUBLIC life::engine doctest::doctest fmt::fmt)
target_compile_definitions(life_test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                           LIFE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" LIFE_BINARY_DIR="${PROJECT_BINARY_DIR}")

# One test program from the sources in the calling folder.
function(life_add_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp *.c)
  add_executable(${name}_tests ${sources})
  life_unite_by_folder(${name}_tests)
  target_link_libraries(${name}_tests PRIVATE life_test_support ${ARGN})
  if(life_app IN_LIST ARGN)
    add_dependencies(${name}_tests life)
  endif()
  add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt unit/*/CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
