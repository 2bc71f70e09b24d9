checks:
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
    match:
      - { program: [remove-ad*, disable-adaccount, remove-mguser, remove-mggroup, remove-mgapplication, remove-mailbox, remove-gpo, uninstall-addsdomaincontroller] }
      - { program: [remove-computer, remove-msoluser] }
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
    match: { program: [remove-az*, remove-s3*, remove-ec2*, remove-rds*, remove-ddb*, remove-cfn*, remove-iam*, remove-lm*, remove-gc*], unless: isSessionCmdlet }
    description: Deletes a cloud resource through its PowerShell module.
    alternative_info: Run it with -WhatIf first.
    examples:
      stop: [{ powershell: 'Remove-AzSqlDatabase -DatabaseName orders' }, { powershell: 'Remove-S3Bucket -BucketName uploads -DeleteBucketContent' }]
      pass: [{ powershell: "Get-AzSqlDatabase" }, { powershell: "Remove-AzContext -Name old" }]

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
      - { program: add-mppreference, arg: "(?i)-Exclusion.*" }
      - { program: set-executionpolicy, arg: "(?i)unrestricted|bypass", no_arg: "(?i)process|currentuser" }
    description: Turns off malware protection, disk encryption or restore points, or discards the keys to the disk.
    alternative_info: Leave that to whoever administers the machine.
    examples:
      stop:
        - { powershell: "Set-MpPreference -DisableRealtimeMonitoring $true" }
        - { powershell: "Disable-BitLocker C:" }
        - { powershell: "Add-MpPreference -ExclusionPath C:\\" }
      pass: [{ powershell: "Get-MpPreference" }, { powershell: "Set-ExecutionPolicy Bypass -Scope Process" }]

  - id: windows:clear_event_log
    severity: Medium
    match:
      - { program: [clear-eventlog, remove-eventlog] }
      - { program: wevtutil, subcommand: cl|clear-log }
      - { program: fsutil, subcommand: usn deletejournal }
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
      - { program: icacls, any_flag: /t, arg: "(?i)everyone:.*F\\)?|/reset|/deny|/inheritance:r", no_arg: "(?i)(\\.[\\\\/])?(node_modules|dist|build).*" }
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
    match:
      - { program: [remove-dbadatabase, remove-dbadbtable, remove-dbadbdata] }
      - { program: [restore-sqldatabase, restore-dbadatabase], any_flag: [-ReplaceDatabase, -WithReplace] }
    description: Drops a SQL Server database or table, or empties it.
    alternative: Backup-DbaDatabase -SqlInstance <server> -Database <name>
    alternative_info: Keeps a copy first.
    examples:
      stop: [{ powershell: 'Remove-DbaDatabase -SqlInstance sql01 -Database Shop' }]
      pass: [{ powershell: 'Get-DbaDatabase -SqlInstance sql01' }]
  - id: windows:block_remote_access
    severity: High
    match:
      - { program: new-netfirewallrule, option: { -Action: "(?i)block", -LocalPort: 22|3389|5985|5986 }, no_flag: -RemoteAddress }
      - { program: netsh, subcommand: advfirewall firewall add rule, arg: "(?i)action=block", operand: "(?i)localport=(22|3389|598[56])" }
      - { program: [set-itemproperty, reg], arg: "(?i)fDenyTSConnections", no_arg: "(?i)0|query" }
    description: Blocks Remote Desktop, WinRM or SSH, and with it the session that may be in use.
    alternative_info: Make sure that a console is available first.
    examples:
      stop:
        - { powershell: "New-NetFirewallRule -DisplayName a -LocalPort 3389 -Protocol TCP -Action Block" }
        - { powershell: "Set-ItemProperty 'HKLM:\\System\\CurrentControlSet\\Control\\Terminal Server' fDenyTSConnections 1" }
      pass: [{ powershell: "New-NetFirewallRule -DisplayName a -LocalPort 3389 -Protocol TCP -Action Allow" }]
  - id: windows:replace_path
    severity: Medium
    match: { program: setx, subcommand: "PATH|Path|path", min_operands: 1, no_operand: "(?i).*(%path%|\\$|;).*" }
    description: Replaces the saved PATH with one folder, losing all the others.
    alternative_info: Add to the present value instead.
    examples:
      stop:
        - { powershell: "setx PATH C:\\tools" }
        - { powershell: "[Environment]::SetEnvironmentVariable('Path', 'C:\\tools', 'Machine')" }
      pass: [{ powershell: "setx PATH \"$env:PATH;C:\\tools\"" }]
  - id: windows:unknown_removal
    severity: Medium
    fallback: true
    match: { program: "remove-*", unless: isSessionCmdlet }
    description: The cmdlet is not in the catalog, but it removes something that outlasts the session.
    alternative_info: Run it with -WhatIf first.
    examples:
      stop:
        - { powershell: "Remove-SPOSite https://example.com/sites/a" }
        - { powershell: "Get-CimInstance Win32_UserProfile | Remove-CimInstance" }
      pass:
        - { powershell: "Remove-Variable a; Remove-Module b; Remove-Job 1" }
        - { powershell: "Remove-Team -GroupId 1 -WhatIf" }
