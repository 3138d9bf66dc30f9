<locale-config xmlns:android="http://schemas.android.com/apk/res/android">
    <locale android:name="${NONET_LANGUAGE_TAGS}"/>
</locale-config>
