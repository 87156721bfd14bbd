function(warren_set_warnings target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  if(MSVC)
    # Tile indexes are ints by design, so the two warnings of narrowing are off, as they are in GCC and clang.
    target_compile_options(${target} PRIVATE /W3 /wd4244 /wd4267 /utf-8 /permissive- /bigobj
      $<$<BOOL:${WARREN_WERROR}>:/WX>)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS NOMINMAX)
  else()
    # GCC 12 reports overlaps in std::string concatenation that are not there.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
      $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> $<$<BOOL:${WARREN_WERROR}>:-Werror>)
  endif()
endfunction()

# warren_layer(<folder> <STATIC|OBJECT> [<library>...])
#
# Makes the target warren_<folder> from the files in src/<folder>, and links it to the libraries.
# scripts/lint checks which layers each may include.
function(warren_layer folder type)
  string(REPLACE "/" "_" target "warren_${folder}")
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp)
  add_library(${target} ${type} ${sources})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PUBLIC ${ARGN})
  warren_set_warnings(${target})
endfunction()
