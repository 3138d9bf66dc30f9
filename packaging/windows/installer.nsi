; Installs Nonet for one user, with no administrator's leave. make_installer.cmake sets the definitions.
; The player's games are in $LOCALAPPDATA\nonet, which nothing here touches.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID zlib ; NSIS's 64-bit LZMA does not start.
Name Nonet
BrandingText "Nonet ${VERSION}"
OutFile "${INSTALLER}"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Nonet"
InstallDir "$LOCALAPPDATA\Programs\Nonet"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Nonet
VIAddVersionKey /LANG=0 FileDescription Nonet
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Nonet authors, MIT licence"

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "..\icon\nonet.ico"
!define MUI_UNICON "..\icon\nonet.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\nonet.exe"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${NSISDIR}\Contrib\Graphics\Wizard\nsis3-grey.bmp"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows picks the user's language, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Catalan
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE SimpChinese
LangString StillOpen ${LANG_ENGLISH} "Nonet is open. Close it, and try again."
LangString StillOpen ${LANG_CATALAN} "El Nonet és obert. Tanca’l i torna-ho a provar."
LangString StillOpen ${LANG_SPANISH} "Nonet está abierto. Ciérralo y vuelve a intentarlo."
LangString StillOpen ${LANG_SIMPCHINESE} "Nonet 正在运行。请先关闭它，然后重试。"
LangString GamesStay ${LANG_ENGLISH} "Nonet will be removed. Your games, statistics and options stay on this computer."
LangString GamesStay ${LANG_CATALAN} "Es desinstal·larà el Nonet. Les teves partides, estadístiques i opcions es queden en aquest ordinador."
LangString GamesStay ${LANG_SPANISH} "Se desinstalará Nonet. Tus partidas, estadísticas y opciones se quedan en este equipo."
LangString GamesStay ${LANG_SIMPCHINESE} "即将卸载 Nonet。你的游戏、统计和选项会保留在这台电脑上。"

; Windows refuses to delete a program that is running, and then nothing else has been changed yet.
!macro DeleteProgramOrStop
    ${Do}
        Delete "$INSTDIR\nonet.exe"
        ${IfNot} ${FileExists} "$INSTDIR\nonet.exe"
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
            Abort "$(StillOpen)"
        ${EndIf}
    ${Loop}
!macroend

!macro RegisterClass NAME DESCRIPTION
    WriteRegStr HKCU "Software\Classes\${NAME}" "" "${DESCRIPTION}"
    WriteRegStr HKCU "Software\Classes\${NAME}\DefaultIcon" "" "$INSTDIR\nonet.exe,0"
    ; The -- stops a link from being read as an option.
    WriteRegStr HKCU "Software\Classes\${NAME}\shell\open\command" "" '"$INSTDIR\nonet.exe" -- "%1"'
!macroend

; Nonet joins "Open with", and is the default only where there is none.
!macro RegisterExtension EXTENSION
    WriteRegStr HKCU "Software\Classes\.${EXTENSION}\OpenWithProgids" Nonet.Puzzle ""
    ReadRegStr $0 HKCR ".${EXTENSION}" ""
    ${If} $0 == ""
        WriteRegStr HKCU "Software\Classes\.${EXTENSION}" "" Nonet.Puzzle
    ${EndIf}
!macroend

!macro ForgetExtension EXTENSION
    DeleteRegValue HKCU "Software\Classes\.${EXTENSION}\OpenWithProgids" Nonet.Puzzle
    ReadRegStr $0 HKCU "Software\Classes\.${EXTENSION}" ""
    ${If} $0 == Nonet.Puzzle
        DeleteRegValue HKCU "Software\Classes\.${EXTENSION}" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "Software\Classes\.${EXTENSION}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "Software\Classes\.${EXTENSION}"
!macroend

!macro ForEachExtension ACTION
    !insertmacro ${ACTION} sdk
    !insertmacro ${ACTION} sdm
    !insertmacro ${ACTION} sdx
    !insertmacro ${ACTION} ss
    !insertmacro ${ACTION} skp
    !insertmacro ${ACTION} opensudoku
    !insertmacro ${ACTION} ksudoku
    ; SHCNE_ASSOCCHANGED, so that Explorer shows the icons at once.
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro DeleteProgramOrStop
    SetOutPath "$INSTDIR"
    File /r "${FILES}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Nonet.lnk" "$INSTDIR\nonet.exe"

    !insertmacro RegisterClass nonet "URL:Nonet"
    WriteRegStr HKCU "Software\Classes\nonet" "URL Protocol" ""
    !insertmacro RegisterClass Nonet.Puzzle Sudoku
    !insertmacro ForEachExtension RegisterExtension

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Nonet
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\nonet.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Nonet authors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro DeleteProgramOrStop
    !include "${GENERATED}\removals.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Nonet.lnk"

    DeleteRegKey HKCU "Software\Classes\nonet"
    DeleteRegKey HKCU "Software\Classes\Nonet.Puzzle"
    !insertmacro ForEachExtension ForgetExtension
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
