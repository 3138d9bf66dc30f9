<shape xmlns:android="http://schemas.android.com/apk/res/android">
    <gradient android:angle="270" android:startColor="#3568E0" android:endColor="#183C9C"/>
</shape>
