enable_language(C)
find_package(Catch2 REQUIRED)
if(NOT WARREN_BUILD_CLI)
  message(FATAL_ERROR "The tests need WARREN_BUILD_CLI")
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(warren_test_support OBJECT ${support})
target_include_directories(warren_test_support PUBLIC .)
target_link_libraries(warren_test_support PUBLIC warren_export warren_options Catch2::Catch2WithMain)
target_compile_definitions(warren_test_support PUBLIC
  WARREN_SOURCE="${PROJECT_SOURCE_DIR}" WARREN_BIN="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
warren_set_warnings(warren_test_support)

function(warren_tests target)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_executable(${target} ${sources})
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  # The tests' own code gains little from optimisation, and Catch2's macros are slow to optimise.
  target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
  target_link_libraries(${target} PRIVATE warren_test_support)
  add_dependencies(${target} warren-cli)
  warren_set_warnings(${target})
endfunction()

# Each folder's tests carry its name as a tag.
set(folders analysis generate parameters play measure wording serial api explore system export cli fuzz package)
warren_tests(warren-tests ${folders})
foreach(folder IN LISTS folders ITEMS properties tuning memory)
  add_test(NAME ${folder} COMMAND warren-tests --warn NoTests [${folder}])
endforeach()
set_tests_properties(properties tuning package PROPERTIES COST 100) # The slowest start first.
# Sanitizers cannot run under a memory cap, nor be linked into other projects.
set_tests_properties(package memory PROPERTIES LABELS unsanitized)

add_executable(warren-print-maps api/print_maps.c)
set_target_properties(warren-print-maps PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} LINKER_LANGUAGE CXX)
target_link_libraries(warren-print-maps PRIVATE warren::c)
target_link_libraries(warren-tests PRIVATE warren::c)
target_compile_definitions(warren-tests PRIVATE WARREN_PRINT_MAPS="$<TARGET_FILE:warren-print-maps>")
add_dependencies(warren-tests warren-print-maps)

# The tests build the examples against an installed copy. Here they get the project's warnings and lint.
add_subdirectory(../examples examples)
set_target_properties(example-cpp example-c PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} LINKER_LANGUAGE CXX)
warren_set_warnings(example-cpp)
warren_set_warnings(example-c)

if(WARREN_BUILD_APP)
  warren_tests(warren-app-tests app)
  target_link_libraries(warren-app-tests PRIVATE warren_app_state)
  add_test(NAME app COMMAND warren-app-tests)

  find_package(X11 REQUIRED)
  find_program(XVFB_RUN xvfb-run REQUIRED)
  warren_tests(warren-window-tests window)
  set_source_files_properties(window/driver.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_link_libraries(warren-window-tests PRIVATE X11::X11 X11::Xtst)
  add_dependencies(warren-window-tests warren-window)
  add_test(NAME window COMMAND ${XVFB_RUN} -a -s "-screen 0 1280x720x24 -noreset" $<TARGET_FILE:warren-window-tests>)
  # Mesa and D-Bus leak a little, from libraries that are unloaded before the report.
  set_tests_properties(window PROPERTIES ENVIRONMENT LSAN_OPTIONS=detect_leaks=0)
endif()

option(WARREN_BUILD_BENCH "Build the benchmark, which needs libtcod" OFF)
if(WARREN_BUILD_BENCH)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(tcod REQUIRED IMPORTED_TARGET libtcod)
  add_executable(warren-bench bench/bench.cpp)
  target_link_libraries(warren-bench PRIVATE warren_export PkgConfig::tcod)
  warren_set_warnings(warren-bench)
endif()

option(WARREN_BUILD_FUZZER "Build the fuzzer, which needs clang" OFF)
if(WARREN_BUILD_FUZZER)
  add_executable(warren-fuzz fuzz/driver/main.cpp fuzz/targets.cpp)
  target_include_directories(warren-fuzz PRIVATE .)
  target_link_libraries(warren-fuzz PRIVATE warren_export warren::c)
  target_link_options(warren-fuzz PRIVATE -fsanitize=fuzzer)
  warren_set_warnings(warren-fuzz)
endif()
