<!-- The rules of backup_since_12.xml, in the older form. -->
<full-backup-content>
    <include domain="file" path="settings/nonet" requireFlags="clientSideEncryption"/>
    <include domain="file" path="settings/nonet" requireFlags="deviceToDeviceTransfer"/>
</full-backup-content>
