# Embeds the GLSL in a header, so that the program needs no files beside it.
file(READ field.vert FIELD_VERTEX)
file(READ field.frag FIELD_FRAGMENT)
file(READ triangles.vert TRIANGLES_VERTEX)
file(READ triangles.frag TRIANGLES_FRAGMENT)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
             field.vert field.frag triangles.vert triangles.frag)
configure_file(shaders.hpp.in shaders.hpp @ONLY)

add_library(noripan_shaders INTERFACE)
target_include_directories(noripan_shaders INTERFACE "${CMAKE_CURRENT_BINARY_DIR}")
