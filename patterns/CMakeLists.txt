# Compiles the patterns into the program, so that they are found from any folder and need no installing.
set(folder ${CMAKE_CURRENT_LIST_DIR})
file(GLOB paths CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*/*.rle ${folder}/*/*.txt ${folder}/*/*.about)
list(LENGTH paths count)

set(entries "")
foreach(path IN LISTS paths)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${path})
  file(READ ${folder}/${path} text)
  string(APPEND entries "{\"${path}\", R\"pattern(${text})pattern\"},\n")
endforeach()
configure_file(${folder}/pattern_files.hpp.in ${PROJECT_BINARY_DIR}/generated/pattern_files.hpp @ONLY)

add_library(life_patterns INTERFACE)
target_include_directories(life_patterns SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/generated)
