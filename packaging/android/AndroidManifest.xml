<?xml version="1.0" encoding="utf-8"?>
<!-- Nonet asks for no permission, so the marker at which androiddeployqt adds Qt's is left out. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="org.nonet.Nonet"
    android:versionCode="-- %%INSERT_VERSION_CODE%% --"
    android:versionName="-- %%INSERT_VERSION_NAME%% --">

    <uses-feature android:name="android.hardware.touchscreen" android:required="false"/>

    <!-- With predictive Back on, the Back key never reaches Qt. -->
    <application
        android:name="org.qtproject.qt.android.bindings.QtApplication"
        android:allowBackup="true"
        android:appCategory="game"
        android:dataExtractionRules="@xml/backup_since_12"
        android:enableOnBackInvokedCallback="false"
        android:fullBackupContent="@xml/backup_before_12"
        android:hardwareAccelerated="true"
        android:icon="@mipmap/icon"
        android:label="Nonet"
        android:localeConfig="@xml/locales"
        android:theme="@style/Launch">

        <!-- A process can hold one Qt activity, which must outlive rotation and every other change.
             A window under the bars is not resized for the keyboard, so it pans. -->
        <activity
            android:name="org.nonet.Nonet.NonetActivity"
            android:configChanges="colorMode|density|fontScale|fontWeightAdjustment|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:resizeableActivity="true"
            android:windowSoftInputMode="adjustPan">
            <intent-filter>
                <action android:name="android.intent.action.MAIN"/>
                <category android:name="android.intent.category.LAUNCHER"/>
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.VIEW"/>
                <category android:name="android.intent.category.DEFAULT"/>
                <category android:name="android.intent.category.BROWSABLE"/>
                <data android:scheme="nonet"/>
            </intent-filter>
            <!-- Android knows no Sudoku format, and gives such files one of the general types. -->
            <intent-filter>
                <action android:name="android.intent.action.VIEW"/>
                <action android:name="android.intent.action.SEND"/>
                <category android:name="android.intent.category.DEFAULT"/>
                <data android:mimeType="application/octet-stream"/>
                <data android:mimeType="application/x-ksudoku"/>
                <data android:mimeType="application/x-opensudoku"/>
                <data android:mimeType="application/x-sudoku"/>
                <data android:mimeType="text/plain"/>
            </intent-filter>
            <!-- Only when shared: Nonet is no viewer of pictures. -->
            <intent-filter>
                <action android:name="android.intent.action.SEND"/>
                <category android:name="android.intent.category.DEFAULT"/>
                <data android:mimeType="image/jpeg"/>
                <data android:mimeType="image/png"/>
            </intent-filter>
            <meta-data android:name="android.app.lib_name" android:value="-- %%INSERT_APP_LIB_NAME%% --"/>
            <meta-data android:name="android.app.extract_android_style" android:value="minimal"/>
            <meta-data android:name="android.app.splash_screen_drawable" android:resource="@drawable/launch"/>
        </activity>

        <provider
            android:name="androidx.core.content.FileProvider"
            android:authorities="org.nonet.Nonet.qtprovider"
            android:exported="false"
            android:grantUriPermissions="true">
            <meta-data android:name="android.support.FILE_PROVIDER_PATHS" android:resource="@xml/shared_paths"/>
        </provider>
    </application>
</manifest>
