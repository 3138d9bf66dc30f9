<!-- The data folder alone, and to the cloud only if it is encrypted with the screen lock, as the privacy page says. -->
<data-extraction-rules>
    <cloud-backup disableIfNoEncryptionCapabilities="true">
        <include domain="file" path="settings/nonet"/>
    </cloud-backup>
    <device-transfer>
        <include domain="file" path="settings/nonet"/>
    </device-transfer>
</data-extraction-rules>
