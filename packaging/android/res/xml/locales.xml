<locale-config xmlns:android="http://schemas.android.com/apk/res/android">
    <locale android:name="ca"/>
    <locale android:name="en"/>
    <locale android:name="es"/>
    <locale android:name="zh-Hans"/>
</locale-config>
