<resources>
    <color name="page">#11141B</color>
</resources>
