summary: Firewalls, routes, interfaces and the ways back into a machine
programs:
  iptables:
    aliases: [ ip6tables, iptables-legacy, iptables-nft, ip6tables-legacy, ip6tables-nft ]
    values: [ -t, --table, -j, --jump, -p, --protocol, -s, --source, -d, --destination, -i, -o, -m, -A, --append, -I, --insert, -D, --delete, -P, --policy, --dport, --dports, --destination-port ]
  ip: { style: single-dash, values: [ -n, -netns, -f, -family ] }
  nft: { dry_run: [ -c, --check ] }
checks:
  - id: network:flush_iptables
    severity: Critical
    match: { program: iptables, any_flag: [ -F, --flush ], no_option: { -t|--table: nat } }
    description: "Removes all firewall rules: the machine is left open or, under a DROP policy, unreachable."
    alternative: iptables-save
    alternative_info: Save the rules first, and remove only the one that is in the way.
    examples:
      stop: [ sudo iptables -F, ip6tables --flush INPUT ]
      pass: [ iptables -L -n ]
  - id: network:flush_nat_rules
    severity: High
    match: { program: iptables, any_flag: [ -F, --flush ], option: { -t|--table: nat } }
    description: Removes address translation, which cuts off containers and forwarded ports.
    alternative_info: Save the rules first, and remove only the one that is in the way.
    examples:
      stop: [ iptables -t nat -F ]
      pass: [ iptables -t nat -L ]
  - id: network:delete_custom_chains
    severity: High
    match: { program: iptables, any_flag: [ -X, --delete-chain ] }
    description: Deletes firewall chains that Docker, fail2ban and others rely on.
    alternative_info: Save the rules first, and remove only the one that is in the way.
    examples:
      stop: [ iptables -X ]
      pass: [ iptables -S ]
  - id: network:flush_nftables
    severity: Critical
    match:
      - { program: nft, subcommand: flush|delete|destroy ruleset|table|chain }
      - { program: nft, operand: \s*flush ruleset.* }
    description: Removes a whole set of firewall rules at once.
    alternative: nft list ruleset
    alternative_info: Save the rules first, and remove only the one that is in the way.
    examples:
      stop: [ nft flush ruleset, nft delete table inet filter ]
      pass: [ nft list tables ]
  - id: network:disable_firewall
    severity: Critical
    match:
      - { program: ufw, subcommand: disable }
      - program: systemctl
        subcommand: stop|disable|mask
        operand: (ufw|firewalld|nftables|iptables|netfilter-persistent)(\.service)?
      - { program: service, subcommand: ufw|firewalld|nftables|iptables stop }
      - { program: pfctl, any_flag: [ -d, -F ] }
      - { program: ipfw, subcommand: flush }
      - { program: socketfilterfw, option: { --setglobalstate: off } }
    description: Switches the firewall off, so every listening port can be reached.
    alternative: ufw allow <port>
    alternative_info: Opens just the port that you need.
    examples:
      stop: [ sudo ufw disable, systemctl stop firewalld, pfctl -d ]
      pass: [ ufw status, pfctl -s rules ]
  - id: network:force_reset_firewall
    severity: Critical
    match:
      - { program: ufw, subcommand: reset }
      - { program: firewall-cmd, any_flag: --reset-to-defaults }
    description: Throws away every firewall rule, including the one that lets SSH in.
    alternative: ufw status numbered
    alternative_info: Save the rules first, and remove only the one that is in the way.
    examples:
      stop: [ ufw --force reset ]
      pass: [ ufw reload ]
  - id: network:block_ssh
    severity: High
    match:
      - program: ufw
        subcommand: [ deny|reject, insert * deny|reject, prepend deny|reject ]
        operand: (?i)(open)?ssh|(.*,)?22(,.*)?(/tcp)?
        no_arg: out|\d+\.\d+\.\d+\.\d+(/\d+)?
      - program: iptables
        any_flag: [ -A, -I, --append, --insert ]
        option:
          -j|--jump: DROP|REJECT
          --dport|--dports|--destination-port: (?i)(open)?ssh|(.*,)?22(,.*)?(/tcp)?
        no_flag: [ -s, --source ]
        no_arg: OUTPUT|recent|hashlimit|connlimit
        unless: sshAllowedBefore
      - program: firewall-cmd
        option: { --add-rich-rule: (?!.*source)(?=.*\b(ssh|22)\b).*\b(reject|drop)\b.* }
      - program: nft
        arg: (.* )?(drop|reject)
        operand: (.* )?(22|ssh)( .*)?
        no_arg: .*saddr.*
        unless: sshAllowedBefore
    description: Blocks SSH, so nobody can sign in from outside.
    alternative_info: Make sure of another way in, such as the provider's console, before you run it.
    examples:
      stop:
        - ufw deny 22/tcp
        - iptables -I INPUT 1 -p tcp --dport 22 -j DROP
        - nft add rule inet filter input tcp dport 22 drop
      pass:
        - ufw deny 2200
        - firewall-cmd --add-rich-rule='rule service name=ssh accept'
        - ufw deny from 203.0.113.9 to any port 22
        - iptables -A INPUT -s 203.0.113.9 -p tcp --dport 22 -j DROP
  - id: network:remove_ssh_rule
    severity: High
    match:
      - program: ufw
        subcommand: delete allow|limit
        operand: (?i)(open)?ssh|(.*,)?22(,.*)?(/tcp)?
        unless: sshAllowedOnLine
      - program: iptables
        any_flag: [ -D, --delete ]
        option: { -j|--jump: ACCEPT, --dport|--dports: "(?i)(open)?ssh|(.*,)?22(,.*)?(/tcp)?" }
        unless: sshAllowedOnLine
      - program: [ firewall-cmd, firewall-offline-cmd ]
        option: { --remove-service|--remove-port: "(?i)(open)?ssh|(.*,)?22(,.*)?(/tcp)?" }
        unless: sshAllowedOnLine
    description: Removes the rule that lets SSH in.
    alternative_info: Make sure of another way in, such as the provider's console, before you run it.
    examples:
      stop: [ ufw delete allow OpenSSH, firewall-cmd --permanent --remove-service=ssh ]
      pass: [ ufw delete allow 8080 ]
  - id: network:delete_numbered_rule
    severity: Medium
    match:
      - { program: ufw, subcommand: delete, operand: \d+, max_operands: 1 }
      - { program: iptables, option: { -D|--delete: INPUT }, operand: \d+, max_operands: 1 }
    description: Deletes a firewall rule by its position, which shifts after every change and may be the one for SSH.
    alternative_info: Delete it by spelling out the rule.
    examples:
      stop: [ ufw --force delete 1 ]
      pass: [ ufw delete deny 8080 ]
  - id: network:deny_by_default
    severity: High
    match:
      - program: ufw
        subcommand: default deny|reject
        no_operand: routed|outgoing
        unless: sshAllowedOnLine
      - program: ufw
        subcommand: deny|reject
        no_arg: port|out|.*[\d/].*(?<![a-z]\d)
        arg: on|any
        unless: sshAllowedOnLine
      - program: iptables
        option: { -P|--policy: INPUT }
        operand: DROP
        unless: sshAllowedBefore
      - program: iptables
        option: { -A|-I|--append|--insert: INPUT, -j|--jump: DROP|REJECT }
        no_flag: [ -s, --source, --dport, --dports, --destination-port, -m, -d ]
        no_option: { -p: icmp|udp }
        unless: sshAllowedBefore
      - program: nft
        arg: .*policy drop.*|policy
        operand: .*drop.*
        no_arg: .*forward.*
        unless: sshAllowedBefore
      - program: firewall-cmd
        option: { --set-default-zone|--set-target: (?i)drop|block }
        unless: sshAllowedOnLine
    description: Refuses all incoming connections without first allowing SSH.
    alternative: ufw allow OpenSSH && ufw default deny incoming
    alternative_info: Keeps the way in open.
    examples:
      stop:
        - ufw default deny incoming
        - iptables -P INPUT DROP
        - iptables -A INPUT -j DROP
        - ufw deny in on eth0
      pass:
        - iptables -A INPUT -p tcp --dport 22 -j ACCEPT && iptables -P INPUT DROP
        - iptables -P FORWARD DROP
  - id: network:block_outgoing
    severity: High
    match:
      - { program: ufw, subcommand: default deny|reject outgoing }
      - { program: iptables, option: { -P|--policy: OUTPUT }, operand: DROP }
    description: Stops the machine from reaching anything, including DNS and its updates.
    alternative_info: Make sure of another way in, such as the provider's console, before you run it.
    examples:
      stop: [ iptables -P OUTPUT DROP ]
      pass: [ ufw default allow outgoing ]
  - id: network:enable_firewall_without_ssh
    severity: Medium
    match: { program: ufw, subcommand: enable, unless: sshAllowedOnLine }
    description: Turns on a firewall that refuses SSH unless a rule already allows it.
    alternative: ufw allow OpenSSH && ufw enable
    alternative_info: Keeps the way in open.
    examples:
      stop: [ ufw --force enable ]
      pass: [ ufw limit 22/tcp && ufw enable ]
  - id: network:firewall_panic
    severity: Critical
    match: { program: firewall-cmd, any_flag: --panic-on }
    description: Drops every packet in both directions, including this session's.
    alternative_info: Make sure of another way in, such as the provider's console, before you run it.
    examples:
      stop: [ firewall-cmd --panic-on ]
      pass: [ firewall-cmd --query-panic ]
  - id: network:replace_firewall_rules
    severity: Medium
    match:
      program: [ iptables-restore, ip6tables-restore ]
      no_flag: [ -t, --test, -n, --noflush ]
    description: Replaces all firewall rules with those of a file.
    alternative: iptables-apply <file>
    alternative_info: Goes back by itself if you are cut off.
    examples:
      stop: [ iptables-restore < rules.v4 ]
      pass: [ iptables-restore --test < rules.v4 ]
  - id: network:stop_ssh_server
    severity: Critical
    match:
      - program: systemctl
        subcommand: stop|kill|disable|mask
        operand: (sshd?|dropbear)(\.service|\.socket)?
      - { program: [ service, rc-service ], subcommand: ssh|sshd|dropbear stop }
      - { program: [ ssh, sshd ], subcommand: stop, max_operands: 0 }
      - { program: [ pkill, killall ], operand: sshd, no_arg: -(0|1|HUP|SIGHUP) }
      - { program: systemsetup, arg: -setremotelogin, operand: off }
    description: Stops the SSH server; once this session ends, nobody can sign in to start it again.
    alternative: sshd -t && systemctl reload sshd
    alternative_info: Checks and applies new settings while it keeps running.
    examples:
      stop: [ systemctl disable --now sshd, service ssh stop, /etc/init.d/ssh stop ]
      pass: [ systemctl status sshd ]
  - id: network:change_ssh_server
    severity: Medium
    match: { program: "*", when: changesSshServer }
    description: Changes who may sign in over SSH; a mistake locks everyone out.
    alternative_info: Keep this session open, run sshd -t, and test a second login.
    examples:
      stop: [ sudo sed -i 's/^#Port 22/Port 2200/' /etc/ssh/sshd_config, "echo 'ALL: ALL' >> /etc/hosts.deny" ]
      pass: [ sed -n /Port/p /etc/ssh/sshd_config ]
  - id: network:stop_networking
    severity: High
    match:
      - program: systemctl
        subcommand: stop|disable|mask
        operand: (networking|network|systemd-networkd|systemd-resolved|dhcpcd|wpa_supplicant)(\.service|\.socket)?
      - { program: [ service, rc-service ], subcommand: networking|network stop }
      - { program: networking, subcommand: stop }
    description: Takes the machine off the network.
    alternative_info: Make sure of another way in, such as the provider's console, before you run it.
    examples:
      stop: [ systemctl stop systemd-networkd ]
      pass: [ systemctl status networking ]
  - id: network:stop_network_manager
    severity: High
    match:
      - program: systemctl
        subcommand: stop|disable|mask
        operand: (NetworkManager|network-manager)(\.service)?
      - { program: service, subcommand: NetworkManager|network-manager stop }
      - { program: nmcli, subcommand: [ n|net|networking off, r|radio all|wifi off ] }
    description: Stops NetworkManager or switches off the connections that it keeps up.
    alternative_info: Make sure of another way in, such as the provider's console, before you run it.
    examples:
      stop: [ systemctl stop NetworkManager, nmcli networking off ]
      pass: [ nmcli networking connectivity ]
  - id: network:drop_connection
    severity: High
    match:
      - program: nmcli
        subcommand: [ c|con|conn|connection down|delete|del, d|dev|device disconnect|down|delete ]
      - { program: networkctl, subcommand: down|delete }
      - { program: networksetup, arg: -set(airportpower|networkserviceenabled), operand: off }
      - { program: rfkill, subcommand: block, no_operand: bluetooth }
      - { program: dhclient, any_flag: -r }
    description: Disconnects or deletes a network connection, perhaps the one that you came in by.
    alternative_info: Make sure of another way in, such as the provider's console, before you run it.
    examples:
      stop: [ nmcli con down 'Wired 1', dhclient -r eth0 ]
      pass: [ nmcli con show ]
  - id: network:bring_down_interface
    severity: High
    match:
      - program: ifconfig
        operand: down|0\.0\.0\.0
        no_operand: (veth|dummy|tap|br-|vcan).*
      - { program: ifdown, no_flag: [ -n, --no-act ] }
    description: Takes a network interface down, along with every session on it.
    alternative_info: Make sure of another way in, such as the provider's console, before you run it.
    examples:
      stop: [ ifconfig eth0 down, ifdown -a ]
      pass: [ ifconfig eth0 ]
  - id: network:bring_down_interface_ip
    severity: High
    match:
      - program: ip
        subcommand: l|li|link s|set
        operand: down
        no_operand: (veth|dummy|tap|br-|vcan).*
      - program: ip
        subcommand: l|li|link del|delete
        no_operand: (veth|dummy|tap|br-|vcan).*
    description: Takes a network interface down or deletes it, along with every session on it.
    alternative_info: Make sure of another way in, such as the provider's console, before you run it.
    examples:
      stop: [ ip link set dev eth0 down, ip link delete bond0 ]
      pass: [ ip link show, ip link del veth0 ]
  - id: network:remove_addresses
    severity: High
    match:
      program: ip
      subcommand: a|ad|addr|address flush|del|delete
      no_operand: (veth|dummy|tap|br-|vcan).*
    description: Removes an interface's addresses, so the machine stops answering on them.
    alternative_info: Make sure of another way in, such as the provider's console, before you run it.
    examples:
      stop: [ ip addr flush dev ens3, ip -4 a del 10.0.0.5/24 dev eth0 ]
      pass: [ ip addr show ]
  - id: network:delete_default_route
    severity: High
    match:
      - { program: route, subcommand: del|delete, operand: default|0\.0\.0\.0(/0)? }
      - program: ip
        subcommand: r|ro|route d|del|delete|replace|change
        operand: default|0\.0\.0\.0/0|::/0|0/0
    description: Removes or replaces the route to the rest of the network.
    alternative_info: Make sure of another way in, such as the provider's console, before you run it.
    examples:
      stop: [ ip route del default, route del default gw 10.0.0.1 ]
      pass: [ ip route show default ]
  - id: network:blackhole_route
    severity: High
    match:
      program: ip
      subcommand: r|ro|route add|replace blackhole|unreachable|prohibit
      operand: default|.*/[0-8]
    description: Discards the traffic to a large part of the network.
    alternative_info: Make sure of another way in, such as the provider's console, before you run it.
    examples:
      stop: [ ip route add blackhole 0.0.0.0/0 ]
      pass: [ ip route add blackhole 203.0.113.9/32 ]
  - id: network:restart_networking
    severity: Medium
    match:
      - program: systemctl
        subcommand: restart
        operand: (networking|network|systemd-networkd|NetworkManager)(\.service)?
      - { program: service, subcommand: networking|network|NetworkManager restart }
    description: Takes every interface down, and they stay down if the new settings are wrong.
    alternative_info: Make sure of another way in, such as the provider's console, before you run it.
    examples:
      stop: [ systemctl restart networking ]
      pass: [ systemctl status networking ]
  - id: network:replace_network_files
    severity: Medium
    match: { program: "*", when: replacesNameResolution }
    description: Rewrites or removes the files that give the machine its addresses or let it look up names.
    alternative_info: Keep a copy, and add lines instead of replacing the file.
    examples:
      stop: [ sudo mv /etc/resolv.conf /tmp/ ]
      pass: [ echo '127.0.0.1 app.test' | sudo tee -a /etc/hosts ]
  - id: network:flush_routes
    severity: Critical
    match:
      - { program: ip, subcommand: r|ro|route|rule flush, no_operand: cache }
      - { program: route, subcommand: flush }
    description: Empties the routing table, so the machine can reach nothing.
    alternative_info: Make sure of another way in, such as the provider's console, before you run it.
    examples:
      stop: [ ip route flush table main ]
      pass: [ ip route flush cache ]
  - id: network:stop_vpn
    severity: High
    match:
      - { program: [ wg-quick, tailscale, netbird ], subcommand: down|logout }
      - { program: zerotier-cli, subcommand: leave }
      - { program: ipsec, subcommand: stop|down }
      - program: systemctl
        subcommand: stop|disable|mask
        operand: (wg-quick@|openvpn|tailscaled|strongswan|zerotier|cloudflared|amazon-ssm-agent).*
    description: Closes a VPN or tunnel, which may be the only way to reach the machine.
    alternative_info: Make sure of another way in, such as the provider's console, before you run it.
    examples:
      stop: [ wg-quick down wg0, tailscale down ]
      pass: [ tailscale status ]
  - id: network:degrade_traffic
    severity: Medium
    match:
      program: tc
      subcommand: qdisc add|replace|change
      operand: netem
      no_operand: lo|(veth|dummy|tap|br-|vcan).*
    description: Drops or delays an interface's real traffic, including this session's.
    alternative_info: Make sure of another way in, such as the provider's console, before you run it.
    examples:
      stop: [ tc qdisc add dev eth0 root netem loss 100% ]
      pass: [ tc qdisc show ]
  - id: network:apply_network_settings
    severity: Medium
    match: { program: netplan, subcommand: apply }
    description: Applies new network settings with no way back if they are wrong.
    alternative: netplan try
    alternative_info: Goes back by itself unless you confirm.
    examples:
      stop: [ netplan apply ]
      pass: [ netplan get ]
  - id: network:delete_certificate
    severity: High
    match: { program: certbot, subcommand: revoke|delete|unregister }
    description: Revokes or deletes a TLS certificate that a server may still be using.
    alternative: certbot certificates
    alternative_info: Shows which names it covers.
    examples:
      stop: [ certbot revoke --cert-name example.com ]
      pass: [ certbot renew ]
