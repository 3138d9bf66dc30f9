<layer-list xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:drawable="@color/page"/>
    <item android:drawable="@mipmap/icon" android:gravity="center" android:width="160dp" android:height="160dp"/>
</layer-list>
