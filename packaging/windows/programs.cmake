# What a program needs on Windows.
enable_language(RC)

# Gives a program its icon, its manifest and the name that the Task Manager shows.
function(warren_windows_program target description)
  set(resources ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  set(script ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
  configure_file(${resources}/program.rc.in ${script} @ONLY)
  set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS "${resources}/warren.ico;${resources}/warren.manifest")
  target_sources(${target} PRIVATE ${script})
  # Each thread gets the 8 MB of stack that it has on Linux. MinGW's runtime goes into the program.
  if(MSVC)
    target_link_options(${target} PRIVATE /STACK:8388608 /MANIFEST:NO /ENTRY:mainCRTStartup)
  else()
    target_link_options(${target} PRIVATE -Wl,--stack,8388608 -static)
  endif()
endfunction()
