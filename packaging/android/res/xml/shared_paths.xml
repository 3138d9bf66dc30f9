<paths>
    <!-- Qt's cache and temporary folders both lie here; saved games do not. -->
    <cache-path name="cache" path="."/>
</paths>
