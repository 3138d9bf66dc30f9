<!-- Made by packaging/icon/render.py -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="128" android:viewportHeight="128">
    <group android:pivotX="64" android:pivotY="64" android:scaleX="0.64" android:scaleY="0.64">
        <path android:fillColor="#FFFFFF" android:fillAlpha="0.3" android:pathData="M57 21h14a6 6 0 0 1 6 6v14a6 6 0 0 1 -6 6h-14a6 6 0 0 1 -6 -6v-14a6 6 0 0 1 6 -6z M87 21h14a6 6 0 0 1 6 6v14a6 6 0 0 1 -6 6h-14a6 6 0 0 1 -6 -6v-14a6 6 0 0 1 6 -6z M27 51h14a6 6 0 0 1 6 6v14a6 6 0 0 1 -6 6h-14a6 6 0 0 1 -6 -6v-14a6 6 0 0 1 6 -6z M87 51h14a6 6 0 0 1 6 6v14a6 6 0 0 1 -6 6h-14a6 6 0 0 1 -6 -6v-14a6 6 0 0 1 6 -6z M27 81h14a6 6 0 0 1 6 6v14a6 6 0 0 1 -6 6h-14a6 6 0 0 1 -6 -6v-14a6 6 0 0 1 6 -6z M57 81h14a6 6 0 0 1 6 6v14a6 6 0 0 1 -6 6h-14a6 6 0 0 1 -6 -6v-14a6 6 0 0 1 6 -6z"/>
        <path android:fillColor="#FFFFFF" android:fillAlpha="0.3" android:pathData="M27 21h14a6 6 0 0 1 6 6v14a6 6 0 0 1 -6 6h-14a6 6 0 0 1 -6 -6v-14a6 6 0 0 1 6 -6z M57 51h14a6 6 0 0 1 6 6v14a6 6 0 0 1 -6 6h-14a6 6 0 0 1 -6 -6v-14a6 6 0 0 1 6 -6z"/>
        <path android:fillColor="#FFD35C" android:fillAlpha="0.3" android:pathData="M87 81h14a6 6 0 0 1 6 6v14a6 6 0 0 1 -6 6h-14a6 6 0 0 1 -6 -6v-14a6 6 0 0 1 6 -6z"/>
        <path android:strokeColor="#183C9C" android:strokeWidth="3" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M30.5 29.6l5 -3.1v15 M68 56.5h-6.9l-0.9 6.7a4.9 4.9 0 1 1 -0.5 6.3 M98.6 91.1a4.6 4.6 0 0 0 -9.2 0a4.6 4.6 0 0 0 9.2 0q0 1.4 -0.8 2.6l-5.1 7.8"/>
    </group>
</vector>
