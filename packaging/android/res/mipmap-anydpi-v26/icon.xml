<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@drawable/icon_background"/>
    <foreground android:drawable="@drawable/icon_foreground"/>
    <monochrome android:drawable="@drawable/icon_monochrome"/>
</adaptive-icon>
