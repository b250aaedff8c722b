; Installs Squall for the current user alone, which needs no administrator. Installer.cmake sets the upper-case names.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

Name Squall
OutFile "${OUTPUT}"
BrandingText "Squall ${VERSION}"
!define RECORD "Software\Microsoft\Windows\CurrentVersion\Uninstall\Squall"
!define COMMAND "$INSTDIR\command"
!define CLASSES "Software\Classes"
InstallDir "$LOCALAPPDATA\Programs\Squall"
InstallDirRegKey HKCU "${RECORD}" InstallLocation

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WordFunc.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${NSISDIR}\Contrib\Graphics\Wizard\nsis3-grey.bmp"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\squall.exe"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian

LangString program ${LANG_ENGLISH} "Squall and its manual"
LangString program ${LANG_RUSSIAN} "Squall и руководство"
LangString command ${LANG_ENGLISH} "The command “squall” in PATH"
LangString command ${LANG_RUSSIAN} "Команда «squall» в PATH"
LangString running ${LANG_ENGLISH} "Squall is running. Close it and try again."
LangString running ${LANG_RUSSIAN} "Squall запущен. Закройте его и повторите."
LangString occupied ${LANG_ENGLISH} "The folder has another program's files. Choose an empty one."
LangString occupied ${LANG_RUSSIAN} "В папке есть файлы другой программы. Выберите пустую."
LangString longPath ${LANG_ENGLISH} "PATH is too long to change safely, and was left as it is."
LangString longPath ${LANG_RUSSIAN} "Переменная PATH слишком длинная и оставлена без изменений."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Squall
VIAddVersionKey /LANG=0 FileDescription "Squall Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Squall project"

; Windows refuses to write a library that is loaded.
!macro RequireClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(running)" /SD IDCANCEL IDCANCEL`
            Abort "$(running)"
        ${EndIf}
    ${Loop}
!macroend

; Puts the user's PATH into $0 without Squall's entry. The next lines, up to ${EndIf}, run only if it was read whole and
; `added` fits after it in a string of NSIS. A PATH that was cut short would lose the user's other folders.
!macro WithPath added
    StrCpy $1 0
    StrCpy $3 failed
    System::Call 'advapi32::RegGetValueW(p 0x80000001, w "Environment", w "Path", i 0x1000FFFF, p 0, p 0, *i 0 r1) i .r3'
    StrLen $2 ";;${added}"
    IntOp $1 $1 / 2
    IntOp $1 $1 + $2
    ; 2 is the status for a value that is not there.
    ${If} $3 == 2
        StrCpy $3 0
    ${EndIf}
    ${If} $3 != 0
    ${OrIf} $1 >= ${NSIS_MAX_STRLEN}
        DetailPrint "$(longPath)"
    ${Else}
        ReadRegStr $0 HKCU Environment Path
        ${WordReplace} ";$0;" ";${COMMAND};" ";" "+" $0
        StrCpy $0 $0 -1 1
!macroend

!macro StorePath
    ${If} $0 == ""
        DeleteRegValue HKCU Environment Path
    ${Else}
        WriteRegExpandStr HKCU Environment Path $0
    ${EndIf}
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 STR:Environment /TIMEOUT=2000
!macroend

Section "$(program)"
    SectionIn RO
    ${If} ${FileExists} "$INSTDIR\README.md"
    ${OrIf} ${FileExists} "$INSTDIR\*.dll"
    ${OrIf} ${FileExists} "$INSTDIR\docs\*.md"
        ${IfNot} ${FileExists} "$INSTDIR\squall.exe"
            MessageBox MB_OK|MB_ICONEXCLAMATION "$(occupied)" /SD IDOK
            Abort "$(occupied)"
        ${EndIf}
    ${EndIf}
    !insertmacro RequireClosed
    ; An earlier release may have files that this one lacks.
    ${If} ${FileExists} "$INSTDIR\squall.exe"
    ${AndIf} ${FileExists} "$INSTDIR\uninstall-squall.exe"
        ExecWait '"$INSTDIR\uninstall-squall.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath $INSTDIR
    File /r "${STAGED}/*"
    WriteUninstaller uninstall-squall.exe
    CreateShortcut "$SMPROGRAMS\Squall.lnk" "$INSTDIR\squall.exe"

    ; This offers Squall under "Open with", and leaves the default program for maps as it is.
    WriteRegStr HKCU "${CLASSES}\Squall.bsp\DefaultIcon" "" "$INSTDIR\squall.exe,0"
    WriteRegStr HKCU "${CLASSES}\Squall.bsp\shell\open\command" "" '"$INSTDIR\squall.exe" "%1"'
    WriteRegStr HKCU "${CLASSES}\.bsp\OpenWithProgids" Squall.bsp ""
    ${RefreshShellIcons}

    WriteRegStr HKCU "${RECORD}" DisplayName Squall
    WriteRegStr HKCU "${RECORD}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${RECORD}" DisplayIcon "$INSTDIR\squall.exe"
    WriteRegStr HKCU "${RECORD}" Publisher "The Squall project"
    WriteRegStr HKCU "${RECORD}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${RECORD}" UninstallString '"$INSTDIR\uninstall-squall.exe"'
    WriteRegStr HKCU "${RECORD}" QuietUninstallString '"$INSTDIR\uninstall-squall.exe" /S'
    WriteRegDWORD HKCU "${RECORD}" NoModify 1
    WriteRegDWORD HKCU "${RECORD}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${RECORD}" EstimatedSize $0
SectionEnd

Section "$(command)"
    !insertmacro WithPath ";${COMMAND}"
        ${If} $0 != ""
            StrCpy $0 "$0;"
        ${EndIf}
        StrCpy $0 "$0${COMMAND}"
        !insertmacro StorePath
    ${EndIf}
SectionEnd

; Settings, presets and unsaved edits stay.
Section Uninstall
    !insertmacro RequireClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall-squall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Squall.lnk"

    DeleteRegKey HKCU "${CLASSES}\Squall.bsp"
    DeleteRegValue HKCU "${CLASSES}\.bsp\OpenWithProgids" Squall.bsp
    DeleteRegKey /ifempty HKCU "${CLASSES}\.bsp\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.bsp"
    DeleteRegKey HKCU "${RECORD}"
    ${RefreshShellIcons}

    !insertmacro WithPath ""
        !insertmacro StorePath
    ${EndIf}
SectionEnd
