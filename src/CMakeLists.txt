if(WIN32)
  set(other_system "posix|linux")
else()
  set(other_system windows)
endif()

# One library for each folder, and two for the games. tests/architecture checks every include.
function(layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "FOLDERS;LINK")
  if(NOT layer_FOLDERS)
    set(layer_FOLDERS ${name})
  endif()
  file(GLOB folders CONFIGURE_DEPENDS ${layer_FOLDERS})
  list(TRANSFORM folders APPEND "/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folders})
  list(FILTER sources EXCLUDE REGEX "/src/(os|platform)/(${other_system})/[^/]+$")
  add_library(noripan_${name} STATIC ${sources})
  target_include_directories(noripan_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(noripan_${name} ${layer_LINK})
  # By folder; among the games, all rules together, all views together, and so on.
  compile_in_groups(noripan_${name} "^(games/[^/]+/)?")
endfunction()

layer(base LINK PUBLIC dep::fmt dep::expected PRIVATE dep::csv dep::sodium dep::utf8proc)
layer(os LINK PUBLIC noripan_base PRIVATE dep::uchardet)
layer(toolkit LINK PUBLIC noripan_os PRIVATE dep::imgui dep::freetype dep::harfbuzz dep::stb)
layer(console LINK PUBLIC noripan_os dep::json)
# These build without ImGui, SDL, SQLite or any sentence.
layer(rules FOLDERS games/*/rules games/*/solver games/*/formats
      LINK PUBLIC noripan_os PRIVATE dep::xlsx)
layer(games FOLDERS games/*/text games/*/view games/*/cli
      LINK PUBLIC noripan_rules noripan_toolkit noripan_console PRIVATE dep::stb dep::threads)
layer(state LINK PUBLIC noripan_games)
layer(store LINK PUBLIC noripan_state PRIVATE dep::sqlite)
layer(shell LINK PUBLIC noripan_state)
layer(cli LINK PUBLIC noripan_shell noripan_store PRIVATE dep::cli11)
layer(app LINK PUBLIC noripan_shell noripan_store dep::threads)
layer(platform LINK PUBLIC noripan_toolkit
      PRIVATE noripan_shaders dep::imgui dep::sdl dep::opengl dep::desktop dep::threads)

add_library(noripan_main OBJECT main.cpp)
target_link_libraries(noripan_main PUBLIC noripan_app noripan_cli noripan_platform)

# These are most of the build's time, and little of a frame's or a solver's.
foreach(name IN ITEMS os console games state store shell cli app main)
  target_compile_options(noripan_${name} PRIVATE ${NORIPAN_LIGHT_OPTIMISATION})
endforeach()

# Each of these layers would spend ten seconds on reading the state and its actions.
file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(noripan_headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/headers.cpp")
target_include_directories(noripan_headers PRIVATE .)
target_link_libraries(noripan_headers PRIVATE dep::fmt dep::expected)
target_compile_options(noripan_headers PRIVATE ${NORIPAN_LIGHT_OPTIMISATION})
target_precompile_headers(noripan_headers PRIVATE state/action.hpp <fmt/format.h>)
foreach(name IN ITEMS state store shell cli app main)
  target_precompile_headers(noripan_${name} REUSE_FROM noripan_headers)
endforeach()

# Xlib's macros would break the files that follow it.
set_source_files_properties(
  platform/graphics/display_scale.cpp platform/graphics/driver_preload.cpp
  platform/graphics/partial_swap.cpp
  platform/input/clipboard.cpp platform/input/event_clock.cpp platform/input/held_modifiers.cpp
  platform/input/swallowed_keys.cpp platform/input/x11_events.cpp platform/linux/file_dialog.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# So would those of windows.h.
file(GLOB for_windows os/windows/*.cpp platform/windows/*.cpp)
set_source_files_properties(${for_windows} PROPERTIES UNITY_GROUP win32)

target_compile_definitions(noripan_console PUBLIC NORIPAN_VERSION="${PROJECT_VERSION}")

# Under the name pbrain-noripan the program is an Omok engine.
if(WIN32)
  # It goes by three names, so it is a library, and each name is a small launcher.
  file(CONFIGURE OUTPUT core.def CONTENT "EXPORTS\nnoripan_main=main\n")
  file(CONFIGURE OUTPUT launcher.cpp CONTENT [[
extern "C" int noripan_main(int argc, char** argv);
int main(int argc, char** argv) { return noripan_main(argc, argv); }
]])
  add_library(noripan_core SHARED "${CMAKE_CURRENT_BINARY_DIR}/core.def")
  target_link_libraries(noripan_core PRIVATE noripan_main)
  set_target_properties(noripan_core PROPERTIES PREFIX "" OUTPUT_NAME noripan-core)
  add_executable(noripan WIN32 "${CMAKE_CURRENT_BINARY_DIR}/launcher.cpp")
  target_link_libraries(noripan PRIVATE noripan_core)
  # A shell waits only for a console program, and takes noripan.com before noripan.exe.
  add_executable(noripan_com "${CMAKE_CURRENT_BINARY_DIR}/launcher.cpp")
  target_link_libraries(noripan_com PRIVATE noripan_core)
  set_target_properties(noripan_com PROPERTIES OUTPUT_NAME noripan SUFFIX .com ARCHIVE_OUTPUT_NAME noripan_com)
  add_custom_command(TARGET noripan_com POST_BUILD COMMAND "${CMAKE_COMMAND}" -E copy
                     $<TARGET_FILE:noripan_com> "${PROJECT_BINARY_DIR}/pbrain-noripan.exe")
else()
  add_executable(noripan)
  target_link_libraries(noripan PRIVATE noripan_main)
  file(CREATE_LINK noripan "${PROJECT_BINARY_DIR}/pbrain-noripan" SYMBOLIC)

  # X11 takes a window's icon from the program.
  file(READ ../packaging/icon.png icon HEX)
  string(REGEX REPLACE ".." "0x\\0," icon "${icon}")
  file(CONFIGURE OUTPUT icon.hpp CONTENT [[
#pragma once
#include <array>
inline constexpr auto icon_png = std::to_array<unsigned char>({${icon}});
]])
  target_include_directories(noripan_platform PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
endif()
