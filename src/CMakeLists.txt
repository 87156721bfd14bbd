warren_layer(core OBJECT)
warren_layer(analysis OBJECT USES core)
warren_layer(generate OBJECT USES analysis)
warren_layer(play OBJECT USES generate)
warren_layer(measure OBJECT USES play)
warren_layer(serial OBJECT BATCHED COLD USES measure LINKS nlohmann_json::nlohmann_json)

# The linker keeps the first copy of an inline function, so a program names these layers before its less
# optimised code.
set(warren_library_layers warren_core warren_analysis warren_generate warren_play warren_measure warren_serial)
set(warren_library_layers ${warren_library_layers} PARENT_SCOPE)

add_subdirectory(api)

if(WARREN_BUILD_CLI OR WARREN_BUILD_APP)
  warren_layer(explore BATCHED USES serial LINKS warren Threads::Threads)
  warren_layer(files BATCHED COLD USES explore LINKS PNG::PNG fmt::fmt CLI11::CLI11 pugixml::pugixml)
  target_compile_definitions(warren_files PRIVATE WARREN_VERSION="${PROJECT_VERSION}")
endif()

if(WARREN_BUILD_CLI)
  warren_layer(cli OBJECT BATCHED COLD USES files)
  add_executable(warren-cli)
  target_link_libraries(warren-cli PRIVATE ${warren_library_layers} warren_cli)
endif()

if(WARREN_BUILD_APP)
  add_subdirectory(app)
endif()
