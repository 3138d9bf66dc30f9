<resources>
    <color name="page">#F4F6FA</color>
</resources>
