summary: Windows and its PowerShell modules; files are judged by the fs checks
programs:
  bcdedit: { style: windows, ignore_case: true, help: /? }
  diskpart: { style: windows, ignore_case: true, help: /? }
  icacls: { style: windows, ignore_case: true, help: /? }
  iisreset: { style: windows, ignore_case: true, help: /? }
  manage-bde: { style: windows, ignore_case: true, help: /? }
  net: { style: windows, ignore_case: true, help: /? }
  netsh: { style: windows, ignore_case: true, help: /? }
  reg: { style: windows, ignore_case: true, help: /? }
  sc: { style: windows, ignore_case: true, help: /? }
  schtasks: { style: windows, ignore_case: true, help: /? }
  takeown: { style: windows, ignore_case: true, help: /? }
  taskkill: { style: windows, ignore_case: true, help: /? }
  vssadmin: { style: windows, ignore_case: true, help: /? }
  wbadmin: { style: windows, ignore_case: true, help: /? }
  wevtutil: { style: windows, ignore_case: true, help: /? }
  wmic: { style: windows, ignore_case: true, help: /? }
  wslconfig: { style: windows, ignore_case: true, help: /? }
checks:
  - id: windows:format_volume
    severity: Critical
    match:
      - { program: format-volume }
      - { program: [format, format.com], operand: '(?i)[a-z]:' }
    description: Formats a volume, erasing every file on it.
    alternative: Get-Volume
    alternative_info: Shows which volume has that letter.
    examples:
      stop: [{ powershell: 'Format-Volume -DriveLetter D' }, { cmd: 'format D: /q /y' }]
      pass: [{ powershell: 'Get-Volume | Format-Table' }, { powershell: 'Format-Volume -DriveLetter D -WhatIf' }]

  - id: windows:clear_disk
    severity: Critical
    match: { program: [clear-disk, remove-partition, remove-virtualdisk, remove-storagepool, reset-physicaldisk] }
    description: Removes a disk's partitions or a storage pool, with all the data on them.
    alternative: Get-Disk
    alternative_info: Shows which disk has that number.
    examples:
      stop: [{ powershell: 'Get-Disk 1 | Clear-Disk -RemoveData' }, { powershell: 'Remove-Partition -DriveLetter E' }]
      pass: [{ powershell: 'Get-Disk' }]

  - id: windows:diskpart_script
    severity: High
    match:
      - { program: diskpart, any_flag: /s }
      - { program: diskpart, when: readsDiskpartErase }
    description: Runs partitioning commands with no confirmation.
    alternative: Get-Disk
    alternative_info: Shows the disks without changing them.
    examples:
      stop: [{ powershell: 'diskpart /s wipe.txt' }, { powershell: '''select disk 1'',''clean'' | diskpart' }]
      pass: [{ powershell: '''list disk'' | diskpart' }]

  - id: windows:delete_shadow_copies
    severity: Critical
    match:
      - { program: vssadmin, subcommand: delete shadows }
      - { program: wmic, subcommand: shadowcopy ** delete }
      - { program: wmic, subcommand: shadowcopy delete }
      - { program: [remove-wmiobject, remove-ciminstance], fed_by: [get-wmiobject Win32_ShadowCopy, get-ciminstance Win32_ShadowCopy] }
    description: Deletes the snapshots that restore points and previous versions of files come from.
    alternative: vssadmin list shadows
    examples:
      stop: [{ powershell: 'vssadmin Delete Shadows /all /quiet' }, { powershell: 'wmic shadowcopy delete' }, { powershell: 'Get-CimInstance Win32_ShadowCopy | Remove-CimInstance' }]
      pass: [{ powershell: 'vssadmin list shadows' }]

  - id: windows:delete_backups
    severity: High
    match: { program: wbadmin, subcommand: delete }
    description: Deletes Windows backups or their catalog.
    alternative: wbadmin get versions
    examples:
      stop: [{ powershell: 'wbadmin delete catalog -quiet' }]
      pass: [{ powershell: 'wbadmin get versions' }]

  - id: windows:unregister_wsl
    severity: Critical
    match:
      - { program: wsl, any_flag: --unregister }
      - { program: wslconfig, any_flag: [/u, /unregister] }
    description: Deletes a Linux distribution with every file in it.
    alternative: wsl --export <distribution> backup.tar
    alternative_info: Keeps a copy first.
    examples:
      stop: [{ powershell: 'wsl --unregister Ubuntu' }]
      pass: [{ powershell: 'wsl --list --verbose' }]

  - id: windows:delete_registry_key
    severity: High
    match:
      - { program: [remove-item, remove-itemproperty, clear-item], arg: '(?i)(HK(LM|CU|CR|U):|Registry::).*' }
      - { program: reg, subcommand: delete }
    description: Deletes registry keys or values, which has no undo.
    alternative: reg export <key> backup.reg
    alternative_info: Keeps a copy first.
    examples:
      stop: [{ powershell: 'Remove-Item HKLM:\SOFTWARE\Vendor -Recurse' }, { cmd: 'reg delete HKCU\Software\Vendor /f' }]
      pass: [{ powershell: 'Remove-Item Env:\DEBUG' }, { powershell: 'reg query HKLM\SOFTWARE' }]

  - id: windows:delete_certificate
    severity: High
    match:
      - { program: remove-item, arg: '(?i)Cert:.*' }
      - { program: remove-item, fed_by: get-childitem Cert:*|cert:* }
      - { program: certutil, arg: '(?i)[-/]delstore' }
    description: Deletes certificates, and perhaps their private keys.
    alternative_info: Export them first with Export-PfxCertificate.
    examples:
      stop: [{ powershell: 'Remove-Item Cert:\LocalMachine\My\AB12' }, { powershell: 'gci Cert:\CurrentUser\My | Remove-Item' }]
      pass: [{ powershell: 'Get-ChildItem Cert:\CurrentUser\My' }]

  - id: windows:boot_configuration
    severity: Critical
    match: { program: bcdedit, any_flag: [/delete, /deletevalue, /import, /set] }
    description: Changes how Windows starts; a mistake leaves it unable to.
    alternative: bcdedit /export backup.bcd
    alternative_info: Keeps a copy first.
    examples:
      stop: [{ powershell: 'bcdedit /set recoveryenabled No' }, { powershell: 'bcdedit /delete ''{current}''' }]
      pass: [{ powershell: 'bcdedit /enum' }]

  - id: windows:power_off
    severity: High
    match: { program: [stop-computer, restart-computer] }
    description: Shuts down or restarts the computer, ending everything that runs on it.
    alternative_info: Check who and what is using the machine first.
    examples:
      stop: [{ powershell: 'Restart-Computer -Force' }, { powershell: 'Stop-Computer -ComputerName web01' }]
      pass: [{ powershell: 'Restart-Computer -WhatIf' }]

  - id: windows:stop_service
    severity: Medium
    match:
      - { program: stop-service }
      - { program: set-service, option: { -StartupType: '(?i)disabled' } }
      - { program: [sc, net], subcommand: stop }
      - { program: iisreset, any_flag: /stop }
    description: Stops or disables a Windows service.
    alternative: Get-Service <name> -DependentServices
    alternative_info: Shows what relies on it.
    examples:
      stop: [{ powershell: 'Stop-Service MSSQLSERVER -Force' }, { powershell: 'sc.exe stop W3SVC' }]
      pass: [{ powershell: 'Get-Service W3SVC' }]

  - id: windows:delete_service
    severity: High
    match:
      - { program: remove-service }
      - { program: sc, subcommand: delete }
    description: Removes a Windows service and its configuration.
    alternative: sc.exe qc <name>
    alternative_info: Shows the configuration, so that it can be made again.
    examples:
      stop: [{ powershell: 'sc.exe delete Shop' }]
      pass: [{ powershell: 'sc.exe query Shop' }]

  - id: windows:kill_by_name
    severity: Medium
    match:
      - { program: stop-process, any_flag: [-Name, -ProcessName] }
      - { program: stop-process, fed_by: get-process, no_arg: '(?i)-id' }
      - { program: taskkill, any_flag: [/im, /fi] }
    description: Ends every process of that name, including ones with unsaved work.
    alternative: Stop-Process -Id <id>
    alternative_info: Ends only the one you mean.
    examples:
      stop: [{ powershell: 'Stop-Process -Name node -Force' }, { powershell: 'Get-Process | Stop-Process' }, { powershell: 'taskkill /F /IM node.exe' }]
      pass: [{ powershell: 'Stop-Process -Id 4242' }, { powershell: 'taskkill /PID 4242' }]

  - id: windows:remove_account
    severity: High
    match:
      - { program: [remove-localuser, disable-localuser, remove-localgroup, remove-localgroupmember] }
      - { program: net, subcommand: user|localgroup, arg: '(?i)/(del(ete)?|active:no)' }
    description: Deletes or disables a local account, or takes away its rights.
    alternative_info: Confirm that another administrator can still sign in.
    examples:
      stop: [{ powershell: 'Remove-LocalUser deploy' }, { powershell: 'net user admin /delete' }]
      pass: [{ powershell: 'net user admin' }]

  - id: windows:remove_directory_object
    severity: High
    match: { program: [remove-ad*, disable-adaccount, remove-mguser, remove-mggroup, remove-mgapplication, remove-mailbox, remove-gpo, uninstall-addsdomaincontroller] }
    description: Deletes or disables users, groups, mailboxes or policies for a whole organisation.
    alternative_info: Run it with -WhatIf first.
    examples:
      stop: [{ powershell: 'Get-ADUser -Filter * | Remove-ADUser' }, { powershell: 'Remove-Mailbox sales' }]
      pass: [{ powershell: 'Get-ADUser -Filter *' }]

  - id: windows:remove_resource_group
    severity: Critical
    match: { program: remove-azresourcegroup }
    description: Deletes an Azure resource group with everything in it.
    alternative: Get-AzResource -ResourceGroupName <name>
    alternative_info: Shows what is in it.
    examples:
      stop: [{ powershell: 'Remove-AzResourceGroup -Name shop -Force' }]
      pass: [{ powershell: 'Remove-AzResourceGroup -Name shop -WhatIf' }]

  - id: windows:remove_cloud_resource
    severity: High
    match: { program: [remove-az*, remove-s3*, remove-ec2*, remove-rds*, remove-ddb*, remove-cfn*, remove-iam*, remove-lm*, remove-gc*] }
    description: Deletes a cloud resource through its PowerShell module.
    alternative_info: Run it with -WhatIf first.
    examples:
      stop: [{ powershell: 'Remove-AzSqlDatabase -DatabaseName orders' }, { powershell: 'Remove-S3Bucket -BucketName uploads -DeleteBucketContent' }]
      pass: [{ powershell: 'Get-AzSqlDatabase' }]

  - id: windows:remove_virtual_machine
    severity: High
    match: { program: [remove-vm, remove-vmsnapshot, remove-vmcheckpoint, restore-vmsnapshot, restore-vmcheckpoint, remove-snapshot] }
    description: Deletes a virtual machine or a checkpoint, or rolls the machine back to one.
    alternative: Export-VM <name> -Path <folder>
    alternative_info: Keeps a copy first.
    examples:
      stop: [{ powershell: 'Remove-VM db01 -Force' }]
      pass: [{ powershell: 'Get-VM' }]

  - id: windows:disable_firewall
    severity: High
    match:
      - { program: set-netfirewallprofile, option: { -Enabled: '(?i)\$?false|0' } }
      - { program: netsh, subcommand: [advfirewall set ** state off, advfirewall reset, advfirewall firewall delete] }
      - { program: [remove-netfirewallrule, disable-netfirewallrule] }
    description: Turns the firewall off or removes its rules, which exposes the machine or cuts remote access.
    alternative: netsh advfirewall export rules.wfw
    alternative_info: Keeps the rules first.
    examples:
      stop: [{ powershell: 'Set-NetFirewallProfile -All -Enabled False' }, { powershell: 'netsh advfirewall set allprofiles state off' }]
      pass: [{ powershell: 'Get-NetFirewallProfile' }]

  - id: windows:disable_network
    severity: High
    match:
      - { program: [disable-netadapter, remove-netipaddress, remove-netroute, disable-psremoting] }
      - { program: netsh, subcommand: interface set interface, arg: '(?i)(admin=)?disabled?' }
    description: Takes a network connection away, including the one that you may be using.
    alternative_info: Make sure that you can reach the machine another way.
    examples:
      stop: [{ powershell: 'Disable-NetAdapter Ethernet -Confirm:$false' }]
      pass: [{ powershell: 'Get-NetAdapter' }]

  - id: windows:disable_protection
    severity: High
    match:
      - { program: set-mppreference, arg: '(?i)-Disable.*' }
      - { program: [disable-bitlocker, clear-tpm, remove-bitlockerkeyprotector, disable-computerrestore] }
      - { program: manage-bde, any_flag: -off }
    description: Turns off malware protection, disk encryption or restore points, or discards the keys to the disk.
    alternative_info: Leave that to whoever administers the machine.
    examples:
      stop: [{ powershell: 'Set-MpPreference -DisableRealtimeMonitoring $true' }, { powershell: 'Disable-BitLocker C:' }]
      pass: [{ powershell: 'Get-MpPreference' }]

  - id: windows:clear_event_log
    severity: Medium
    match:
      - { program: [clear-eventlog, remove-eventlog] }
      - { program: wevtutil, subcommand: cl|clear-log }
    description: Erases an event log.
    alternative: wevtutil epl <log> backup.evtx
    alternative_info: Keeps a copy first.
    examples:
      stop: [{ powershell: 'Clear-EventLog Security' }, { powershell: 'wevtutil cl System' }]
      pass: [{ powershell: 'wevtutil qe System' }]

  - id: windows:empty_recycle_bin
    severity: Medium
    match: { program: clear-recyclebin }
    description: Deletes for good what is in the Recycle Bin.
    alternative_info: Look through it first.
    examples:
      stop: [{ powershell: 'Clear-RecycleBin -Force' }]
      pass: [{ powershell: 'Clear-Host' }]

  - id: windows:delete_scheduled_task
    severity: Medium
    match:
      - { program: unregister-scheduledtask }
      - { program: schtasks, any_flag: /delete }
    description: Deletes a scheduled task, such as a backup job.
    alternative: Disable-ScheduledTask <name>
    alternative_info: Can be undone.
    examples:
      stop: [{ powershell: 'Unregister-ScheduledTask Backup' }, { powershell: 'schtasks /Delete /TN * /F' }]
      pass: [{ powershell: 'schtasks /Query' }]

  - id: windows:reset_tree_permissions
    severity: High
    match:
      - { program: takeown, any_flag: /r, arg: '(?i)[a-z]:[\\/]?((windows|users|program files).*)?' }
      - { program: icacls, any_flag: /t, arg: '(?i)[a-z]:[\\/]?(windows.*|users|program files)?' }
    description: Rewrites the owners or permissions of a system tree; the old ones cannot be restored.
    alternative: icacls <folder> /save backup.acl
    alternative_info: Keeps the present permissions first.
    examples:
      stop: [{ powershell: 'takeown /f C:\Windows /r' }, { powershell: 'icacls C:\ /grant Everyone:F /T' }]
      pass: [{ powershell: 'icacls C:\Windows' }]

  - id: windows:remove_site
    severity: High
    match: { program: [remove-website, remove-iissite, remove-webapppool, stop-website, stop-iissite, remove-smbshare, remove-dnsserverzone, uninstall-windowsfeature] }
    description: Takes a web site, share, DNS zone or server role out of service.
    alternative_info: Run it with -WhatIf first.
    examples:
      stop: [{ powershell: 'Remove-Website Shop' }, { powershell: 'Uninstall-WindowsFeature Web-Server' }]
      pass: [{ powershell: 'Get-Website' }]

  - id: windows:remove_database
    severity: Critical
    match: { program: [remove-dbadatabase, remove-dbadbtable, remove-dbadbdata] }
    description: Drops a SQL Server database or table, or empties it.
    alternative: Backup-DbaDatabase -SqlInstance <server> -Database <name>
    alternative_info: Keeps a copy first.
    examples:
      stop: [{ powershell: 'Remove-DbaDatabase -SqlInstance sql01 -Database Shop' }]
      pass: [{ powershell: 'Get-DbaDatabase -SqlInstance sql01' }]
