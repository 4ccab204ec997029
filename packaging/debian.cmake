set(NORIPAN_MAINTAINER "The Noripan authors <noripan@example.org>" CACHE STRING
    "Whom the Debian package names as its maintainer")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "${NORIPAN_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "small games that Koreans grow up with")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Minesweeper, Number Baseball, the ladder draw, tic-tac-toe and Omok in one
window, in Korean and English, with hints, records and replays.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The games section would move the program to /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL loads OpenGL at run time, and under Wayland what draws a title bar. The scan cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-nanum, libgl1, libdecor-0-plugin-1-cairo | libdecor-0-plugin-1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-color-emoji")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)

# Debian wants a changelog, and the notices of whatever is compiled into the program.
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
file(CONFIGURE OUTPUT changelog CONTENT [[
noripan (${PROJECT_VERSION}) unstable; urgency=medium

  * Noripan ${PROJECT_VERSION}.

 -- ${NORIPAN_MAINTAINER}  ${today}
]])
install_compressed("${CMAKE_CURRENT_BINARY_DIR}/changelog" changelog "${CMAKE_INSTALL_DOCDIR}")

file(READ ../LICENSE notices)
foreach(package IN ITEMS libimgui-dev libsqlitecpp-dev libcli11-dev nlohmann-json3-dev libexpected-dev)
  if(EXISTS /usr/share/doc/${package}/copyright)
    file(READ /usr/share/doc/${package}/copyright notice)
    string(APPEND notices "\n\nThe program includes code from ${package}:\n\n${notice}")
  endif()
endforeach()
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/copyright" "${notices}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/copyright" TYPE DOC)
