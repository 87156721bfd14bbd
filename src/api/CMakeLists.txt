set(headers $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

warren_layer(api OBJECT USES serial)
target_include_directories(warren_api PRIVATE include)

# The layers go in as bare objects, so that users see none of their headers or dependencies.
set(objects core analysis generate play measure serial api)
list(TRANSFORM objects REPLACE ".+" "$<TARGET_OBJECTS:warren_\\0>")
add_library(warren STATIC ${objects})
add_library(warren::warren ALIAS warren)
target_include_directories(warren PUBLIC ${headers})
target_compile_features(warren PUBLIC cxx_std_17)

if(EMSCRIPTEN)
  include(web/module.cmake)
  return()
endif()

add_library(warren_c SHARED c/warren_c.cpp)
add_library(warren::c ALIAS warren_c)
set_target_properties(warren_c PROPERTIES EXPORT_NAME c VERSION ${PROJECT_VERSION} SOVERSION 1)
target_include_directories(warren_c PUBLIC ${headers})
target_compile_definitions(warren_c PRIVATE WARREN_BUILDING_C)
target_link_libraries(warren_c PRIVATE warren)
warren_set_warnings(warren_c)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_options(warren_c PRIVATE -Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/c/exports.map)
endif()
