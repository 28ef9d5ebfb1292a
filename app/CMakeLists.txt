find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(GIF REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(PNG REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(NCURSESW REQUIRED IMPORTED_TARGET ncursesw)

# All but main(), so that tests can link it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(life_app STATIC ${sources})
life_unite_by_folder(life_app)
target_include_directories(life_app PUBLIC .)
target_link_libraries(life_app PUBLIC life::engine fmt::fmt Threads::Threads
                      PRIVATE CLI11::CLI11 GIF::GIF PNG::PNG PkgConfig::NCURSESW)
configure_file(version.hpp.in ${PROJECT_BINARY_DIR}/generated/version.hpp)
target_include_directories(life_app PRIVATE ${PROJECT_BINARY_DIR}/generated)
add_subdirectory(${PROJECT_SOURCE_DIR}/patterns ${PROJECT_BINARY_DIR}/patterns)
target_link_libraries(life_app PRIVATE life_patterns)

add_executable(life main.cpp)
target_link_libraries(life PRIVATE life_app)
set_target_properties(life PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
