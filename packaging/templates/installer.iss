; Inno Setup script. windows.py defines Version, Bundle, Icon and Licence.
[Setup]
AppId=org.plyglass.Plyglass
AppName=Plyglass
AppVersion={#Version}
AppPublisher=The Plyglass project
PrivilegesRequired=lowest
DefaultDirName={autopf}\Plyglass
DisableProgramGroupPage=yes
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
InfoBeforeFile={#Licence}
SetupIconFile={#Icon}
UninstallDisplayIcon={app}\Plyglass.exe
SolidCompression=yes
WizardStyle=modern

[InstallDelete]
; An upgrade must not leave an older release's modules to be loaded.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Bundle}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Plyglass"; Filename: "{app}\Plyglass.exe"

[Registry]
; Offered under "Open with"; the user's default programs stay as they are.
Root: HKA; Subkey: "Software\Classes\Plyglass.Game"; ValueType: string; ValueData: "Board game record"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Plyglass.Game\shell\open\command"; ValueType: string; ValueData: """{app}\Plyglass.exe"" ""%1"""
Root: HKA; Subkey: "Software\Classes\.pgn\OpenWithProgids"; ValueType: string; ValueName: "Plyglass.Game"; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\.pdn\OpenWithProgids"; ValueType: string; ValueName: "Plyglass.Game"; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\.sgf\OpenWithProgids"; ValueType: string; ValueName: "Plyglass.Game"; Flags: uninsdeletevalue

[Run]
Filename: "{app}\Plyglass.exe"; Description: "Open Plyglass"; Flags: postinstall nowait skipifsilent
