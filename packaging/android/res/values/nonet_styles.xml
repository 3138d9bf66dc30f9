<resources>
    <!-- From Android 12, the system draws the icon on this background. -->
    <style name="Launch" parent="@android:style/Theme.DeviceDefault.NoActionBar">
        <item name="android:windowBackground">@color/page</item>
    </style>
</resources>
