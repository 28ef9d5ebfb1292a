# With CMAKE_UNITY_BUILD, each folder of a target is compiled, and linted, as one file: reading the headers
# is most of the cost of a source. So names in anonymous namespaces must be unique within a folder.
function(life_unite_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    # Highway includes a file again for each instruction set, and curses defines common words as macros.
    file(STRINGS ${source} keeps_apart REGEX "^#include <(hwy/foreach_target|n?curses)\\.h>")
    if(NOT keeps_apart)
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(GET folder FILENAME group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()
