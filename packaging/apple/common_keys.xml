    <!-- The part of Info.plist that iOS and macOS share. -->
    <key>CFBundleInfoDictionaryVersion</key> <string>6.0</string>
    <key>CFBundlePackageType</key> <string>APPL</string>
    <key>CFBundleIdentifier</key> <string>@NONET_APP_ID@</string>
    <key>CFBundleName</key> <string>Nonet</string>
    <key>CFBundleDisplayName</key> <string>Nonet</string>
    <key>CFBundleExecutable</key> <string>Nonet</string>
    <key>CFBundleShortVersionString</key> <string>@PROJECT_VERSION@</string>
    <key>CFBundleVersion</key> <string>@NONET_BUILD_NUMBER@</string>
    <key>NSHumanReadableCopyright</key> <string>The Nonet authors, MIT licence</string>
    <key>LSApplicationCategoryType</key> <string>public.app-category.puzzle-games</string>
    <key>ITSAppUsesNonExemptEncryption</key> <false/>
    <key>CFBundleDevelopmentRegion</key> <string>en</string>
    <key>CFBundleLocalizations</key>
    <array> <string>@NONET_LANGUAGE_TAGS@</string> </array>
    <key>CFBundleURLTypes</key>
    <array>
        <dict>
            <key>CFBundleURLName</key> <string>@NONET_APP_ID@</string>
            <key>CFBundleTypeRole</key> <string>Viewer</string>
            <key>CFBundleURLSchemes</key> <array> <string>nonet</string> </array>
        </dict>
    </array>
    <key>CFBundleDocumentTypes</key>
    <array>
        <dict>
            <key>CFBundleTypeName</key> <string>Sudoku</string>
            <key>CFBundleTypeRole</key> <string>Viewer</string>
            <key>LSHandlerRank</key> <string>Default</string>
            <key>LSItemContentTypes</key> <array> <string>org.nonet.sudoku</string> </array>
        </dict>
        <dict>
            <key>CFBundleTypeName</key> <string>Picture of a puzzle</string>
            <key>CFBundleTypeRole</key> <string>Viewer</string>
            <key>LSHandlerRank</key> <string>Alternate</string>
            <key>LSItemContentTypes</key> <array> <string>public.jpeg</string> <string>public.png</string> </array>
        </dict>
    </array>
    <key>UTImportedTypeDeclarations</key>
    <array>
        <dict>
            <key>UTTypeIdentifier</key> <string>org.nonet.sudoku</string>
            <key>UTTypeDescription</key> <string>Sudoku</string>
            <key>UTTypeConformsTo</key> <array> <string>public.text</string> </array>
            <key>UTTypeTagSpecification</key>
            <dict>
                <key>public.filename-extension</key>
                <array>
                    <string>sdk</string> <string>sdm</string> <string>sdx</string> <string>ss</string>
                    <string>skp</string> <string>opensudoku</string> <string>ksudoku</string>
                </array>
            </dict>
        </dict>
    </array>
