if(NOT WARREN_BUILD_CLI)
  message(FATAL_ERROR "The tests need WARREN_BUILD_CLI")
endif()

# Every test reads Catch2 and most of Warren's headers, so the tests are always unity builds.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# The part of the support that needs no Catch2.
add_library(warren_test_shell STATIC support/shell.cpp)
target_include_directories(warren_test_shell PUBLIC .)
target_link_libraries(warren_test_shell PUBLIC warren_export)
target_compile_definitions(warren_test_shell PUBLIC
  WARREN_SOURCE="${PROJECT_SOURCE_DIR}" WARREN_BIN="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
warren_set_warnings(warren_test_shell)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support EXCLUDE REGEX "/support/shell\\.cpp$")
add_library(warren_test_support OBJECT ${support})
target_link_libraries(warren_test_support PUBLIC warren_test_shell warren_options Catch2::Catch2WithMain)
warren_set_warnings(warren_test_support)

function(warren_tests target)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "/window/driver\\.cpp$")
  add_executable(${target} ${sources})
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${target} PRIVATE warren_test_support)
  add_dependencies(${target} warren-cli)
  warren_set_warnings(${target})
endfunction()

# These tests' own code gains little from optimisation, and Catch2's macros are slow to optimise.
set(unoptimised $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

# A tag that no test has is an error. Catch2 3 needs no flag for that.
if(NOT Catch2_VERSION VERSION_GREATER_EQUAL 3)
  set(tag_must_match --warn NoTests)
endif()

# Each folder's tests carry its name as a tag.
set(folders analysis flow generate parameters play measure wording serial api explore system sources tileset looks export cli fuzz package)
# Those in `windows` need Wine, and .ci/platforms runs them.
warren_tests(warren-tests ${folders} windows)
target_compile_options(warren-tests PRIVATE ${unoptimised})
foreach(folder IN LISTS folders ITEMS properties designs flows budget tuning memory)
  add_test(NAME ${folder} COMMAND warren-tests ${tag_must_match} [${folder}])
endforeach()
set_tests_properties(properties designs tuning package PROPERTIES COST 100) # The slowest start first.
# Sanitizers cannot run under a memory cap, nor be linked into other projects.
# The tuning tests judge the results of long searches, whose code the explore tests run under the sanitizers.
# The budget tests count the tries of enforcing, which the measure tests also run out of under the sanitizers.
set_tests_properties(package memory tuning budget PROPERTIES LABELS unsanitized)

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
  target_compile_options(warren-app-tests PRIVATE ${unoptimised})
  target_link_libraries(warren-app-tests PRIVATE warren_app_state)
  add_test(NAME app COMMAND warren-app-tests)

  find_package(X11 REQUIRED)
  find_program(XVFB Xvfb REQUIRED)
  # The driver is a target of its own, which keeps Xlib's macros out of the others' unity builds.
  add_library(warren_window_driver STATIC window/driver.cpp)
  target_link_libraries(warren_window_driver PUBLIC warren_test_shell PRIVATE X11::X11 X11::Xtst)
  warren_set_warnings(warren_window_driver)

  warren_tests(warren-window-tests window)
  target_link_libraries(warren-window-tests PRIVATE warren_window_driver)
  add_dependencies(warren-window-tests warren-window)

  file(GLOB random_user CONFIGURE_DEPENDS window/random_user/*.cpp)
  add_executable(warren-random-user ${random_user})
  set_target_properties(warren-random-user PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(warren-random-user PRIVATE warren_window_driver)
  add_dependencies(warren-random-user warren-window)
  warren_set_warnings(warren-random-user)

  # warren_window_test(<name> <target> [<argument>...]) runs the target on an X server of its own.
  function(warren_window_test name target)
    add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window/on-display $<TARGET_FILE:${target}> ${ARGN})
    set_tests_properties(${name} PROPERTIES COST 100)
  endfunction()
  warren_window_test(window warren-window-tests "~[every-control]")
  foreach(starts IN ITEMS first-start varied special design)
    warren_window_test(every-control-${starts} warren-window-tests ${tag_must_match} "[every-control][${starts}]")
    set_tests_properties(every-control-${starts} PROPERTIES LABELS "long;unsanitized")
  endforeach()
  warren_window_test(random-user warren-random-user 3000 1)
  set_tests_properties(random-user PROPERTIES LABELS long)
endif()

option(WARREN_BUILD_BENCH "Build the benchmark, which needs libtcod" OFF)
if(WARREN_BUILD_BENCH)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(tcod REQUIRED IMPORTED_TARGET libtcod)
  add_executable(warren-bench bench/bench.cpp bench/flows.cpp bench/release.cpp bench/sources.cpp bench/timing.cpp)
  target_link_libraries(warren-bench PRIVATE warren_export warren_system PkgConfig::tcod)
  target_compile_definitions(warren-bench PRIVATE WARREN_BIN="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
  add_dependencies(warren-bench warren-cli)
  warren_set_warnings(warren-bench)
endif()
if(WARREN_BUILD_BENCH AND WARREN_BUILD_APP)
  add_executable(warren-bench-window bench/window.cpp)
  target_link_libraries(warren-bench-window PRIVATE warren_window_driver)
  add_dependencies(warren-bench-window warren-window)
  warren_set_warnings(warren-bench-window)
endif()

option(WARREN_BUILD_FUZZER "Build the fuzzer, which needs clang" OFF)
if(WARREN_BUILD_FUZZER)
  add_executable(warren-fuzz fuzz/driver/main.cpp fuzz/targets.cpp fuzz/designs.cpp fuzz/maps.cpp)
  target_include_directories(warren-fuzz PRIVATE .)
  target_link_libraries(warren-fuzz PRIVATE warren_export warren_sources warren::c)
  target_link_options(warren-fuzz PRIVATE -fsanitize=fuzzer)
  warren_set_warnings(warren-fuzz)
endif()
