# shellfirm's hook for PowerShell: the host gets a finished line only if the guard agrees, whichever key accepted it.

function global:_ShellfirmRecords([string] $Line) {
  'line', '', $Line
  $pending = [Collections.Generic.Queue[string]]::new()
  $pending.Enqueue($Line)
  $seen = @{}
  while ($pending.Count -gt 0) {
    $tree = [Management.Automation.Language.Parser]::ParseInput($pending.Dequeue(), [ref] $null, [ref] $null)
    foreach ($call in $tree.FindAll({ $args[0] -is [Management.Automation.Language.CommandAst] }, $true)) {
      $name = $call.GetCommandName()
      if ($name -notmatch '^[\w.-]*\w$' -or $seen.ContainsKey($name)) { continue }
      $seen[$name] = $true
      # Get-Command would load modules.
      $found = Get-Item -LiteralPath "Alias:$name", "Function:$name" -ErrorAction Ignore | Select-Object -First 1
      if (-not $found -or ($found.CommandType -ne 'Alias' -and $found.ModuleName)) { continue }
      $kind = if ($found.CommandType -eq 'Alias') { 'alias' } elseif ($found.ScriptBlock.File) { 'file-function' } else { 'function' }
      $kind, $name, $found.Definition
      $pending.Enqueue($found.Definition)
    }
  }
}

function global:_ShellfirmAllows([string] $Line) {
  try {
    # Started directly, so that $LASTEXITCODE stays as it is.
    $start = [Diagnostics.ProcessStartInfo]::new(@SHELLFIRM@, 'pre-command --stdin --shell powershell')
    $start.UseShellExecute = $false
    $start.RedirectStandardInput = $true
    $start.WorkingDirectory = $ExecutionContext.SessionState.Path.CurrentFileSystemLocation.ProviderPath
    if (-not [IO.Directory]::Exists($start.WorkingDirectory)) { $start.WorkingDirectory = '' }
    $bytes = [Text.Encoding]::UTF8.GetBytes(((_ShellfirmRecords $Line) -join "`0") + "`0")
    $guard = [Diagnostics.Process]::Start($start)
    $guard.StandardInput.BaseStream.Write($bytes, 0, $bytes.Length)
    $guard.StandardInput.Close()
    $guard.WaitForExit()
    $status = $guard.ExitCode
    $guard.Dispose()
  } catch {
    $status = 1
  }
  if ($status -notin 0, 65, 77, 130) {
    [Console]::Error.WriteLine("shellfirm: the guard failed, so this line runs unchecked; see 'shellfirm doctor'")
  }
  $status -notin 65, 77, 130
}

if ((Test-Path Function:PSConsoleHostReadLine) -and "$function:PSConsoleHostReadLine" -notmatch '_Shellfirm') {
  & {
    $earlier = $function:PSConsoleHostReadLine
    $function:global:PSConsoleHostReadLine = {
      $line = & $earlier
      if ([string]::IsNullOrWhiteSpace($line) -or (_ShellfirmAllows $line)) { $line } else { '' }
    }.GetNewClosure()
  }
}
