too-old = 此浏览器版本太旧，无法运行Longrun。请更新浏览器，或在手机、平板的设置中更新系统。
scripts-off = Longrun需要JavaScript才能发牌。请在浏览器设置中开启。
