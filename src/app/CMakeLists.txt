warren_layer(app/state STATIC warren_export warren_options)
warren_layer(app/platform STATIC warren_app_state imgui::imgui SDL2::SDL2 PkgConfig::epoxy)
warren_layer(app/render STATIC warren_app_platform)
warren_layer(app/panels STATIC warren_app_render)
warren_layer(app OBJECT warren_app_panels)
target_compile_definitions(warren_app_platform PRIVATE WARREN_FONT_JAPANESE="${WARREN_FONT_JAPANESE}")

add_library(warren_resources STATIC)
set_target_properties(warren_resources PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_compile_features(warren_resources PRIVATE cxx_std_20)
target_link_libraries(warren_app_platform PRIVATE warren_resources)

function(warren_embed name input)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  add_custom_command(OUTPUT ${output} DEPENDS ${input} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${input} -DOUTPUT=${output} -P ${script})
  target_sources(warren_resources PRIVATE ${output})
endfunction()

warren_embed(kRegularFont ${WARREN_FONT_REGULAR})
warren_embed(kBoldFont ${WARREN_FONT_BOLD})
warren_embed(kQuadVertex ${PROJECT_SOURCE_DIR}/shaders/quad.vert)
warren_embed(kTilesFragment ${PROJECT_SOURCE_DIR}/shaders/tiles.frag)
warren_embed(kPaneFragment ${PROJECT_SOURCE_DIR}/shaders/pane.frag)

add_executable(warren-window)
set_target_properties(warren-window PROPERTIES OUTPUT_NAME warren)
target_link_libraries(warren-window PRIVATE warren_app)
