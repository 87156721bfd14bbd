# The ES module: the C interface as WebAssembly, under the wrapper warren.mjs. All lands in <build>/web.
set(folder ${PROJECT_BINARY_DIR}/web)
set(exported malloc free warren_recipe_parse warren_recipe_set warren_recipe_free warren_generate
  warren_generate_enforced warren_map_free warren_map_json warren_map_metric warren_string_free warren_seed_of_text
  warren_map_width warren_map_height warren_map_rooms_by_tile warren_map_zones_by_tile warren_map_distances_from
  warren_map_path warren_map_solving_route)
list(TRANSFORM exported PREPEND _)
list(JOIN exported , exported)

add_executable(warren-web c/warren_c.cpp c/map_details.cpp)
set_target_properties(warren-web PROPERTIES OUTPUT_NAME warren-core SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${folder})
target_include_directories(warren-web PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(warren-web PRIVATE warren)
warren_set_warnings(warren-web)
# One file for the web environment alone needs neither fetch nor require, so Node loads it too. The stack is as
# large as Emscripten 3.1.6 makes it; later versions give it 64 kB.
target_link_options(warren-web PRIVATE --no-entry -fexceptions -sMODULARIZE -sEXPORT_ES6 -sSINGLE_FILE=1
  -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sEXPORTED_FUNCTIONS=${exported}
  -sTOTAL_STACK=5242880 -sEXPORTED_RUNTIME_METHODS=stringToUTF8,lengthBytesUTF8,UTF8ToString,HEAP32,HEAPF64)

# conda-forge's Emscripten 4.0.9 comes with a Binaryen that is too old for it, and only links from -O2 upward run that.
include(CheckLinkerFlag)
check_linker_flag(CXX -O3 WARREN_BINARYEN_WORKS)
if(NOT WARREN_BINARYEN_WORKS)
  message(NOTICE "This Emscripten cannot run Binaryen's optimiser, so the module is larger.")
  target_link_options(warren-web PRIVATE -O1)
endif()

file(MAKE_DIRECTORY ${folder})
foreach(file web/warren.mjs web/warren.d.mts ${PROJECT_SOURCE_DIR}/examples/index.html)
  configure_file(${file} ${folder}/ COPYONLY)
endforeach()
configure_file(web/package.json.in ${folder}/package.json @ONLY)
