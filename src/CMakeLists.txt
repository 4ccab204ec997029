# One library for each folder. tests/architecture checks which may include which.
function(layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
  add_library(noripan_${name} STATIC ${sources})
  target_include_directories(noripan_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(noripan_${name} ${ARGN})
  compile_by_folder(noripan_${name})
endfunction()

layer(core PRIVATE dep::sodium dep::utf8proc)
layer(games PUBLIC noripan_core PRIVATE dep::fmt)
if(NORIPAN_SANITIZE)
  # The tests of the solvers would take minutes without it.
  target_compile_options(noripan_core PRIVATE -O1)
  target_compile_options(noripan_games PRIVATE -O1)
endif()
layer(state PUBLIC noripan_games PRIVATE dep::fmt)
layer(store PUBLIC noripan_state PRIVATE dep::sqlite dep::fmt)
layer(text PUBLIC noripan_state dep::fmt)
layer(cli PUBLIC noripan_text noripan_store PRIVATE dep::cli11 dep::json dep::threads)
layer(ui PUBLIC noripan_text PRIVATE dep::imgui dep::stb)
layer(app PUBLIC noripan_ui noripan_store dep::threads PRIVATE dep::json)
layer(platform PUBLIC noripan_core
      PRIVATE noripan_shaders dep::imgui dep::sdl dep::opengl dep::fontconfig dep::xlib dep::threads)
# Xlib's macros would break the files that follow it.
set_source_files_properties(platform/clipboard.cpp platform/display_scale.cpp
                            platform/event_clock.cpp platform/held_modifiers.cpp
                            platform/partial_swap.cpp platform/swallowed_keys.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_compile_definitions(noripan_cli PRIVATE NORIPAN_VERSION="${PROJECT_VERSION}")

add_executable(noripan main.cpp)
target_link_libraries(noripan PRIVATE noripan_app noripan_cli noripan_platform)
# Under this name the program is an Omok engine.
file(CREATE_LINK noripan "${PROJECT_BINARY_DIR}/pbrain-noripan" SYMBOLIC)
