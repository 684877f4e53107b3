; The installer, which needs no administrator. make-downloads defines VERSION, WORK and OUTPUT.

Target amd64-unicode
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\SharkSchool"
!define PROGRAM "$INSTDIR\shark-school.exe"

Name "Shark School"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Shark School"
; An upgrade goes where the last version is.
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey FileDescription "Shark School Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT License"
VIAddVersionKey ProductName "Shark School"

!define MUI_ICON "${WORK}/shark-school.ico"
!define MUI_UNICON "${WORK}/shark-school.ico"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean

!macro TellExplorerOfNewTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    SetOutPath "$INSTDIR"
    ; The samples are read-only, so that nobody saves work in a file that an upgrade replaces.
    File /r "${WORK}/windows/Shark School/*"
    !include "${WORK}/protect-samples.nsh"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Shark School.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${UNINSTALL}" DisplayName "Shark School"
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1

    ; This offers the program under "Open with", and leaves the default for RON files as it is.
    WriteRegStr HKCU "${CLASSES}\SharkSchool.Puzzle" "" "Shark School puzzle"
    WriteRegStr HKCU "${CLASSES}\SharkSchool.Puzzle\shell\open\command" "" '"${PROGRAM}" "%1"'
    WriteRegStr HKCU "${CLASSES}\.ron\OpenWithProgids" SharkSchool.Puzzle ""

    WriteRegStr HKCU "${CLASSES}\shark" "" "URL:Shark School puzzle"
    WriteRegStr HKCU "${CLASSES}\shark" "URL Protocol" ""
    WriteRegStr HKCU "${CLASSES}\shark\shell\open\command" "" '"${PROGRAM}" -- "%1"'
    !insertmacro TellExplorerOfNewTypes
SectionEnd

; Only the files that were installed go. Progress is elsewhere, and a person's own puzzles stay.
Section Uninstall
    !include "${WORK}/delete-files.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Shark School.lnk"
    DeleteRegKey HKCU "${UNINSTALL}"
    DeleteRegKey HKCU "${CLASSES}\SharkSchool.Puzzle"
    DeleteRegKey HKCU "${CLASSES}\shark"
    DeleteRegValue HKCU "${CLASSES}\.ron\OpenWithProgids" SharkSchool.Puzzle
    !insertmacro TellExplorerOfNewTypes
SectionEnd
