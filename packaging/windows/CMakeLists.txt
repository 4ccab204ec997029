# The target `packages` makes the zip and the installer.
enable_language(RC)

set(sizes 16 24 32 48 64 256)
list(TRANSFORM sizes REPLACE ".+" "icon-\\0.png" OUTPUT_VARIABLE pictures)
set(drawing "${CMAKE_CURRENT_SOURCE_DIR}/../org.noripan.Noripan.svg")
foreach(size IN LISTS sizes)
  add_custom_command(OUTPUT icon-${size}.png DEPENDS "${drawing}"
                     COMMAND rsvg-convert --width ${size} --output icon-${size}.png "${drawing}")
endforeach()
# The largest stays a PNG inside the icon.
list(POP_BACK pictures largest)
add_custom_command(OUTPUT noripan.ico DEPENDS ${pictures} ${largest}
                   COMMAND icotool --create --output noripan.ico ${pictures} --raw ${largest})

configure_file(noripan.rc.in noripan.rc)
configure_file(noripan.manifest.in noripan.manifest)
set(here "${CMAKE_CURRENT_BINARY_DIR}")
add_library(noripan_resources OBJECT "${here}/noripan.rc" noripan.ico)
set_target_properties(noripan_resources PROPERTIES COMPILE_OPTIONS "")
set_source_files_properties("${here}/noripan.rc" PROPERTIES
                            OBJECT_DEPENDS "${here}/noripan.ico;${here}/noripan.manifest")
foreach(program IN ITEMS noripan noripan_com noripan_tests)
  if(TARGET ${program})
    target_sources(${program} PRIVATE $<TARGET_OBJECTS:noripan_resources>)
  endif()
endforeach()

install(TARGETS noripan noripan_com noripan_core RUNTIME DESTINATION .)
install(PROGRAMS "${PROJECT_BINARY_DIR}/pbrain-noripan.exe" DESTINATION .)
install(FILES ../../README.md ../../README.ko.md ../../CHANGELOG.md DESTINATION .)
install(FILES ../../LICENSE DESTINATION . RENAME LICENSE.txt)
install(DIRECTORY ../../docs "${WINDOWS_LIBRARIES}/licences" DESTINATION .)
install(FILES ../../third_party/NOTICES.md DESTINATION licences)

set(name "${PROJECT_BINARY_DIR}/noripan-${PROJECT_VERSION}")
add_custom_target(packages VERBATIM DEPENDS noripan noripan_com
  COMMAND "${CMAKE_COMMAND}" -E rm -rf Noripan
  COMMAND "${CMAKE_COMMAND}" --install "${PROJECT_BINARY_DIR}" --prefix "${here}/Noripan"
  COMMAND "${CMAKE_COMMAND}" -E tar cf "${name}-windows.zip" --format=zip Noripan
  COMMAND makensis -V2 -WX -INPUTCHARSET UTF8 "-DVERSION=${PROJECT_VERSION}" "-DBUILT=${here}"
          "-DOUTPUT=${name}-setup.exe" "${CMAKE_CURRENT_SOURCE_DIR}/installer.nsi")
