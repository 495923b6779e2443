; The NSIS script. windows.py defines VERSION, BUNDLE, ICON, LICENCE, KILOBYTES and OUT.
Unicode true
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define CLASSES "Software\Classes"
!define FILE_TYPE "Plyglass.Game"
!define APP_ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Plyglass"
!define ASSOCIATIONS_CHANGED 0x08000000

Name "Plyglass"
Caption "Plyglass ${VERSION} Setup"
BrandingText "Plyglass ${VERSION}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Plyglass"
InstallDirRegKey HKCU "${APP_ENTRY}" "InstallLocation"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_LICENSEPAGE_TEXT_BOTTOM "Plyglass is free software. This licence lets you use, change and share it."
!define MUI_LICENSEPAGE_BUTTON "$(^NextBtn)"
!insertmacro MUI_PAGE_LICENSE "${LICENCE}"
!define MUI_PAGE_CUSTOMFUNCTION_PRE KeepFolderOfOlderCopy
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "$INSTDIR\Plyglass.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Open Plyglass"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Plyglass will be removed. Your games, players and settings will stay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Plyglass"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Plyglass Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "GPL, version 3 or later"

!macro Refuse MESSAGE
  MessageBox MB_ICONSTOP "${MESSAGE}" /SD IDOK
  Abort
!macroend

; Windows lets nobody write to a running program, and half a copy must never be removed.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_ICONEXCLAMATION|MB_RETRYCANCEL \
      "${PROGRAM} cannot be changed. If it is running, close it and choose Retry." /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

; The folder may hold the user's own files too, so only ours are removed.
!macro RemoveBundle
  !insertmacro WaitUntilClosed "Plyglass.exe"
  !insertmacro WaitUntilClosed "plyglass-cli.exe"
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\plyglass-cli.exe"
  Delete "$INSTDIR\Plyglass.exe"
!macroend

; Plyglass is offered under "Open with". It becomes the default only where there is none.
!macro Associate SUFFIX
  ReadRegStr $0 HKCR "${SUFFIX}" ""
  ${If} $0 == ""
    WriteRegStr HKCU "${CLASSES}\${SUFFIX}" "" "${FILE_TYPE}"
  ${EndIf}
  WriteRegStr HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "${FILE_TYPE}" ""
!macroend

!macro Dissociate SUFFIX
  ReadRegStr $0 HKCU "${CLASSES}\${SUFFIX}" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegValue HKCU "${CLASSES}\${SUFFIX}" ""
  ${EndIf}
  DeleteRegValue HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "${FILE_TYPE}"
!macroend

!macro ForEachSuffix STEP
  !insertmacro ${STEP} ".pgn"
  !insertmacro ${STEP} ".pdn"
  !insertmacro ${STEP} ".sgf"
  System::Call "shell32::SHChangeNotify(i ${ASSOCIATIONS_CHANGED}, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastWin10}
    !insertmacro Refuse "Plyglass needs 64-bit Windows 10 or newer."
  ${EndIf}
FunctionEnd

Function KeepFolderOfOlderCopy
  ${If} ${FileExists} "$INSTDIR\Plyglass.exe"
    Abort ; This skips the page.
  ${EndIf}
FunctionEnd

Section
  ${If} ${FileExists} "$INSTDIR\Plyglass.exe"
    ; An older release's modules must not be left to be loaded.
    !insertmacro RemoveBundle
  ${ElseIf} ${FileExists} "$INSTDIR\_internal\*.*"
    !insertmacro Refuse "$INSTDIR already has a folder called _internal. Choose an empty folder."
  ${EndIf}

  ClearErrors
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  ${If} ${Errors}
    !insertmacro Refuse "You cannot write to $INSTDIR. Choose a folder of your own."
  ${EndIf}
  File /r "${BUNDLE}\*"
  CreateShortcut "$SMPROGRAMS\Plyglass.lnk" "$INSTDIR\Plyglass.exe"

  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "Board game record"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\Plyglass.exe,0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\Plyglass.exe" "%1"'
  !insertmacro ForEachSuffix Associate

  WriteRegStr HKCU "${APP_ENTRY}" "DisplayName" "Plyglass"
  WriteRegStr HKCU "${APP_ENTRY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${APP_ENTRY}" "DisplayIcon" "$INSTDIR\Plyglass.exe"
  WriteRegStr HKCU "${APP_ENTRY}" "Publisher" "The Plyglass project"
  WriteRegStr HKCU "${APP_ENTRY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${APP_ENTRY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${APP_ENTRY}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${APP_ENTRY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${APP_ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${APP_ENTRY}" "NoRepair" 1
SectionEnd

Section Uninstall
  ${If} ${FileExists} "$INSTDIR\Plyglass.exe"
    !insertmacro RemoveBundle
  ${EndIf}
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Plyglass.lnk"
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  !insertmacro ForEachSuffix Dissociate
  DeleteRegKey HKCU "${APP_ENTRY}"
SectionEnd
