; Installs for one user. CMake defines VERSION, SOURCE and BUILD.
Target amd64-unicode
Name "Hanoi Monks"
OutFile "${BUILD}/hanoi-${VERSION}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Hanoi Monks"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 32
AutoCloseWindow true
BrandingText " "

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\HanoiMonks"
!define MENU "$SMPROGRAMS\Hanoi Monks"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!define MUI_ICON "${BUILD}/packaging/windows/hanoi.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro WORDS LANGUAGE SAVER LEARN PLAY
    !insertmacro MUI_LANGUAGE ${LANGUAGE}
    LangString saver 0 "${SAVER}"
    LangString learn 0 "${LEARN}"
    LangString play 0 "${PLAY}"
!macroend
; All but the first are model-translated.
!insertmacro WORDS English "Make it my screensaver" Learn Play
!insertmacro WORDS French "En faire mon écran de veille" Apprendre Jouer
!insertmacro WORDS German "Als Bildschirmschoner verwenden" Lernen Spielen
!insertmacro WORDS Spanish "Usarlo como salvapantallas" Aprender Jugar
!insertmacro WORDS Vietnamese "Dùng làm trình bảo vệ màn hình" Học Chơi

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Hanoi Monks"
VIAddVersionKey /LANG=0 FileDescription "Hanoi Monks installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Hanoi Monks authors, under the MIT licence"

; A program that is running cannot be replaced, and half an upgrade would not work.
!macro STOP_IF_RUNNING FILE
    ${If} ${FileExists} "$INSTDIR\${FILE}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${FILE}" a
        ${If} ${Errors}
            MessageBox MB_ICONSTOP "Hanoi Monks is still running. Close it, and try again." /SD IDOK
            Abort
        ${EndIf}
        FileClose $0
    ${EndIf}
!macroend

Section "Hanoi Monks"
    SectionIn RO
    !insertmacro STOP_IF_RUNNING hanoi.exe
    !insertmacro STOP_IF_RUNNING hanoiw.exe
    !insertmacro STOP_IF_RUNNING hanoi.scr
    SetOutPath "$INSTDIR"
    File "${BUILD}/bin/hanoi.exe" "${BUILD}/bin/hanoiw.exe"
    File /oname=hanoi.scr "${BUILD}/bin/hanoiw.exe"
    File /r /x *.po "${BUILD}/bin/assets" "${BUILD}/bin/fonts" "${BUILD}/bin/licences"
    ; Without /r, which would also pack every directory named docs below SOURCE.
    SetOutPath "$INSTDIR\docs"
    File "${SOURCE}/docs/*.md"
    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    RMDir /r "${MENU}"
    CreateDirectory "${MENU}"
    CreateShortcut "${MENU}\Hanoi Monks.lnk" "$INSTDIR\hanoiw.exe" settings
    CreateShortcut "${MENU}\Hanoi Monks - $(learn).lnk" "$INSTDIR\hanoiw.exe" learn
    CreateShortcut "${MENU}\Hanoi Monks - $(play).lnk" "$INSTDIR\hanoiw.exe" play

    WriteRegStr HKCU "${LISTING}" DisplayName "Hanoi Monks"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\hanoiw.exe"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1

    ; The first run reads all of Windows' fonts, and nobody should wait for that in the saver.
    nsExec::Exec '"$INSTDIR\hanoi.exe" monks --size 64x48 --screenshot "$PLUGINSDIR\first.png"'
SectionEnd

Section "$(saver)" saver_section
    nsExec::ExecToStack '"$INSTDIR\hanoi.exe" idle --autostart yes'
    Pop $0
    Pop $1
    ${If} $0 != 0
        MessageBox MB_ICONEXCLAMATION $1 /SD IDOK
    ${EndIf}
SectionEnd

Function .onInit
    ${IfNot} ${AtLeastBuild} 18362
        MessageBox MB_ICONSTOP "Hanoi Monks needs Windows 10, version 1903, or later." /SD IDOK
        Abort
    ${EndIf}
    ${GetOptions} $CMDLINE /NOSAVER $0
    ${IfNot} ${Errors}
        !insertmacro UnselectSection ${saver_section}
    ${EndIf}
FunctionEnd

Function .onInstSuccess
    ${IfNot} ${Silent}
        Exec '"$INSTDIR\hanoiw.exe" settings'
    ${EndIf}
FunctionEnd

; The scores and the configuration stay.
Section Uninstall
    nsExec::Exec '"$INSTDIR\hanoi.exe" idle --autostart no'
    ClearErrors
    Delete "$INSTDIR\hanoiw.exe"
    Delete "$INSTDIR\hanoi.scr"
    Delete "$INSTDIR\hanoi.exe"
    ${If} ${Errors}
        MessageBox MB_ICONSTOP "Hanoi Monks is still running. Close it, and uninstall again." /SD IDOK
        Abort
    ${EndIf}
    ; By name, since /D= may have pointed to a folder with other things in it.
    RMDir /r "$INSTDIR\assets"
    RMDir /r "$INSTDIR\docs"
    RMDir /r "$INSTDIR\fonts"
    RMDir /r "$INSTDIR\licences"
    RMDir /r "${MENU}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    RMDir /r "$PROFILE\AppData\Local\hanoi\font-cache"
    RMDir "$LOCALAPPDATA\hanoi"
    DeleteRegKey HKCU "${LISTING}"
    DeleteRegKey HKCU "Software\Hanoi Monks"
SectionEnd
