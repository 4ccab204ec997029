set(app_id org.noripan.Noripan)
set(data "${CMAKE_INSTALL_DATADIR}")

install(TARGETS noripan)
install(TARGETS noripan_atspi DESTINATION lib/noripan)
install(PROGRAMS "${PROJECT_BINARY_DIR}/pbrain-noripan" TYPE BIN)
install(FILES ${app_id}.desktop DESTINATION "${data}/applications")
install(FILES ${app_id}.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
install(FILES ${app_id}.metainfo.xml DESTINATION "${data}/metainfo")
install(FILES ${app_id}.mime.xml DESTINATION "${data}/mime/packages" RENAME ${app_id}.xml)
install(FILES ../LICENSE ../third_party/NOTICES.md ../README.md ../README.ko.md ../CHANGELOG.md
        TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)

# Without a name or a date inside, so that two builds give the same bytes.
function(install_compressed source name destination)
  set(packed "${CMAKE_CURRENT_BINARY_DIR}/${name}.gz")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  execute_process(COMMAND gzip -9n INPUT_FILE "${source}" OUTPUT_FILE "${packed}"
                  COMMAND_ERROR_IS_FATAL ANY)
  install(FILES "${packed}" DESTINATION "${destination}")
endfunction()

foreach(page IN ITEMS noripan.6 pbrain-noripan.6)
  install_compressed("${CMAKE_CURRENT_SOURCE_DIR}/${page}" ${page} "${CMAKE_INSTALL_MANDIR}/man6")
endforeach()

if(EXISTS /etc/debian_version)
  include(debian.cmake)
endif()
