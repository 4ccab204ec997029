; Installs for one user, so it needs no administrator. The build defines VERSION, BUILT and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
AllowSkipFiles off

!include MUI2.nsh
!include LogicLib.nsh
!include Sections.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Noripan"
!define FILE_TYPE "Noripan.Game"
; Both names, so that a search in either language finds it.
!define SHORTCUT "$SMPROGRAMS\놀이판 Noripan.lnk"

Name "$(product)"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Noripan"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Noripan ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Noripan"
VIAddVersionKey /LANG=0 FileDescription "Noripan setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Noripan authors; MIT licence"

!define MUI_ICON "${BUILT}/noripan.ico"
!define MUI_UNICON "${BUILT}/noripan.ico"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\noripan.exe"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(keeps_data)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean

LangString product ${LANG_ENGLISH} "Noripan"
LangString product ${LANG_KOREAN} "놀이판"
LangString associate ${LANG_ENGLISH} "Open .noripan files with it"
LangString associate ${LANG_KOREAN} ".noripan 파일을 놀이판으로 열기"
LangString file_type ${LANG_ENGLISH} "Noripan game"
LangString file_type ${LANG_KOREAN} "놀이판 게임"
LangString in_use ${LANG_ENGLISH} "Noripan is running. Close it, then try again."
LangString in_use ${LANG_KOREAN} "놀이판이 실행 중입니다. 끝낸 뒤 다시 시도해 주세요."
LangString keeps_data ${LANG_ENGLISH} "Noripan will be removed. Your games and records are kept."
LangString keeps_data ${LANG_KOREAN} "놀이판을 제거합니다. 게임과 기록은 그대로 남습니다."

!macro TellTheShellOfFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; A program that runs cannot be written to, and so could be neither replaced nor removed.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(in_use)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Abort "$(in_use)"
    ${EndIf}
  ${Loop}
!macroend

!macro WaitUntilAllClosed
  !insertmacro WaitUntilClosed noripan.exe
  !insertmacro WaitUntilClosed noripan.com
  !insertmacro WaitUntilClosed pbrain-noripan.exe
!macroend

Section "$(product)"
  SectionIn RO
  !insertmacro WaitUntilAllClosed
  SetOutPath "$INSTDIR"
  File /r "${BUILT}/Noripan/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "${SHORTCUT}" "$INSTDIR\noripan.exe"

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "놀이판 Noripan"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\noripan.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section "$(associate)" association
  WriteRegStr HKCU "Software\Classes\.noripan" "" "${FILE_TYPE}"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "$(file_type)"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\noripan.exe,0"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\noripan.exe" "%1"'
  !insertmacro TellTheShellOfFileTypes
SectionEnd

; An upgrade does not take up an offer that was declined.
Function .onInit
  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
  ReadRegStr $1 HKCU "Software\Classes\${FILE_TYPE}" ""
  ${If} $0 != ""
  ${AndIf} $1 == ""
    !insertmacro UnselectSection ${association}
  ${EndIf}
FunctionEnd

; Only what was installed is removed, one file at a time: the folder may hold the user's own.
!tempfile REMOVALS
!system '"${__FILEDIR__}/list-removals" "${BUILT}/Noripan" >"${REMOVALS}"' = 0

Section Uninstall
  !insertmacro WaitUntilAllClosed
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
  ReadRegStr $0 HKCU "Software\Classes\.noripan" ""
  StrCmp $0 "${FILE_TYPE}" 0 +2
  DeleteRegKey HKCU "Software\Classes\.noripan"
  !insertmacro TellTheShellOfFileTypes
SectionEnd
!delfile "${REMOVALS}"
