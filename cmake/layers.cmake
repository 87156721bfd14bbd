function(warren_set_warnings target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /utf-8 $<$<BOOL:${WARREN_WERROR}>:/WX>)
  else()
    # GCC 12 reports overlaps in std::string concatenation that are not there.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
      $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> $<$<BOOL:${WARREN_WERROR}>:-Werror>)
  endif()
endfunction()

set(WARREN_COLD_LEVEL 1 CACHE STRING "The optimisation level of the layers marked COLD")

# warren_layer(<folder> [OBJECT] [BATCHED] [COLD] [USES <folder>...] [LINKS <target>...])
#
# Makes the target warren_<folder> from src/<folder>. No target has src/ on its include path. Each gets a
# folder of forwarding headers for its own files instead, so including from a layer that it does not use
# fails to compile. BATCHED compiles the files as one, for layers that spend their build on headers. COLD
# optimises less, for layers that are slow to compile and take little of a run's time.
function(warren_layer folder)
  cmake_parse_arguments(ARG "OBJECT;BATCHED;COLD" "" "USES;LINKS" ${ARGN})
  string(REPLACE "/" "_" target "warren_${folder}")
  set(root ${PROJECT_SOURCE_DIR}/src)
  file(GLOB sources CONFIGURE_DEPENDS ${root}/${folder}/*.cpp)
  file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${root} ${root}/${folder}/*.hpp)
  set(visible ${PROJECT_BINARY_DIR}/layers/${target})
  foreach(header IN LISTS headers)
    file(CONFIGURE OUTPUT ${visible}/${header} CONTENT "#include \"${root}/${header}\"\n")
  endforeach()

  if(ARG_OBJECT)
    add_library(${target} OBJECT ${sources})
  else()
    add_library(${target} STATIC ${sources})
  endif()
  if(ARG_BATCHED)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
  if(ARG_COLD AND NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${WARREN_COLD_LEVEL}>)
  endif()
  list(TRANSFORM ARG_USES REPLACE "/" "_")
  list(TRANSFORM ARG_USES PREPEND warren_)
  target_include_directories(${target} PUBLIC ${visible})
  target_link_libraries(${target} PUBLIC ${ARG_USES} ${ARG_LINKS})
  warren_set_warnings(${target})
endfunction()
